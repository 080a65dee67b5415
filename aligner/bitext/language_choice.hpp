#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "aligner/bitext/languages.hpp"
#include "interlin/aligner/side.hpp"

namespace interlin::aligner {

/// Chooses the two sides from the languages that a translation memory's units offer, as they come.
class LanguageChoice {
 public:
  /// An empty tag is left to the file.
  LanguageChoice(std::string_view source, std::string_view target);

  /// Hears what the file calls its source language.
  void suggest_source(std::string_view tag);

  struct Sides {
    std::optional<std::size_t> source;
    std::optional<std::size_t> target;
  };
  /// Where the sides are among one unit's canonical tags.
  Sides choose(std::span<const std::string> tags);

  /// Whether the units so far leave a choice that the user must make.
  bool ambiguous() const { return ambiguous_; }
  /// Whether each side has been found in some unit.
  bool found_both() const { return source_.found && target_.found; }
  /// A header's `en` gives way to the `en-GB` that all units so far have.
  BySide<std::string> chosen() const {
    return {source_.as_found.starts_with(source_.tag) && source_.declared ? source_.as_found
                                                                          : source_.tag,
            target_.tag};
  }
  const std::set<std::string>& offered() const { return offered_; }
  /// How to choose among those, for an error's message.
  std::string advice() const;

 private:
  struct Wanted {
    std::string tag;
    /// By the user, or by the file as its source language.
    bool given = false;
    bool declared = false;
    /// The file tells this language's regions apart, so no other region will do.
    bool exact = false;
    bool found = false;
    /// That of the first tag that could stand for it.
    std::string script = {};
    /// The tag that the units have for it, or empty if they differ.
    std::string as_found = {};
  };

  const Language& meaning_of(const std::string& tag);
  bool is_same_language(const std::string& first, const std::string& second) {
    return meaning_of(first).code == meaning_of(second).code;
  }
  bool may_stand_for(Wanted& wanted, const std::string& tag);
  void adopt(Wanted& wanted, const Wanted& other, std::span<const std::string> tags);
  std::optional<std::size_t> find(Wanted& wanted, const Wanted& other,
                                  std::span<const std::string> tags);

  Wanted source_;
  Wanted target_;
  std::set<std::string> offered_;
  std::map<std::string, Language> meanings_;
  bool ambiguous_ = false;
};

}  // namespace interlin::aligner
