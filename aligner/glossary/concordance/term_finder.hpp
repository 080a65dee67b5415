#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "aligner/glossary/terms/inflection.hpp"
#include "aligner/glossary/terms/phrases.hpp"

namespace interlin::aligner {

/// Finds a user's terms as a reader would: inflected or in a hyphenated compound too, and in any
/// letter case, except that the acronym WHO is not the word "who". For one thread.
class TermFinder : public Phrases {
 public:
  /// The inflections' corpus must outlive it.
  TermFinder(std::span<const std::string> terms, const Inflections& inflections);

  /// For one of the terms.
  text::WordId id_of(std::string_view term) const { return find(key_of(term)); }

 private:
  std::string key_of(std::string_view term) const;
  void read_token(const Line& line, std::uint32_t position,
                  std::vector<std::string>& readings) const override;
  bool may_start(const Line& line, std::uint32_t position) const override;
  /// Adds what a token may stand for if it is no acronym.
  void read_word(SpellingId token, std::vector<std::string>& readings) const;
  /// The acronym of a term that this is, or is the plural of; or nothing.
  std::string_view acronym_in(std::string_view written) const;

  const Headwords& words_;
  /// In a glossary that is all in capitals, only short words are acronyms.
  std::size_t longest_acronym_;
  std::set<std::string, std::less<>> acronyms_;
  /// For a word of the corpus, the words of the terms that it is a form of.
  std::multimap<std::string_view, std::string> bases_;
  /// The answers of `may_start`, for the spellings that have been asked about.
  mutable std::vector<std::optional<bool>> starts_;
};

}  // namespace interlin::aligner
