#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "aligner/glossary/terms/inflection.hpp"
#include "aligner/glossary/terms/phrases.hpp"

namespace interlin::aligner {

/// Finds a user's terms as a reader would: inflected or in a hyphenated compound too, and in any
/// letter case, except that the acronym WHO is not the word "who".
class TermFinder : public Phrases {
 public:
  /// The corpus must outlive it.
  TermFinder(std::span<const std::string> terms, const LinkedCorpus& corpus, Side side);

  /// For one of the terms.
  text::WordId id_of(std::string_view term) const { return find(key_of(term)); }

 private:
  std::string key_of(std::string_view term) const;
  void read_token(const Line& line, std::uint32_t position,
                  std::vector<std::string>& readings) const override;

  const Headwords& words_;
  /// In a glossary that is all in capitals, only short words are acronyms.
  std::size_t longest_acronym_;
  std::set<std::string, std::less<>> acronyms_;
  /// For a word of the corpus, the words of the terms that it is a form of.
  std::multimap<std::string_view, std::string> bases_;
};

}  // namespace interlin::aligner
