#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "interlin/aligner/side.hpp"
#include "interlin/error.hpp"

namespace interlin::aligner {

inline constexpr std::string_view undetermined_language = "und";

/// A language tag in lower case and with hyphens: "pt-br" for "pt_BR".
std::string canonical_tag(std::string_view tag);
/// A tag as it is written for others: "pt-BR", "zh-Hans".
std::string conventional_tag(std::string_view tag);

/// What a tag means. Old and three-letter codes are brought up to date: "in" and "IND" are "id".
struct Language {
  explicit Language(std::string_view tag);

  std::string code;
  /// As the tag says or implies: "zh-TW" is written in "Hant".
  std::string script;
  /// Only as the tag says.
  std::string region;
  bool is_bare = true;
};

/// A file does not hold the languages that were asked for.
struct OtherLanguages : Error {
  using Error::Error;
};

/// The language that a word in folded case is a code for ("fr", "fra"), or else empty.
std::string language_coded(const std::string& word);
/// The language that a word in folded case names in English or in itself, or else empty.
std::string language_named(const std::string& word);

/// Whether `subtag` is a region where the language is at home ("BR" for "pt"), or a script of it.
bool is_region_or_script(const std::string& language, const std::string& subtag);
/// Whether most of the letters of `text` are of the script of the language with this tag.
bool could_be_written_in(std::string_view tag, std::string_view text);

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
  BySide<std::string> chosen() const { return {source_.tag, target_.tag}; }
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
