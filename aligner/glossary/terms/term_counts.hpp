#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "aligner/glossary/terms/phrases.hpp"
#include "aligner/glossary/terms/span_finder.hpp"

namespace interlin::aligner {

/// How a phrase is used.
struct PhraseCounts {
  std::uint32_t count = 0;
  /// In how many different pairs it occurs.
  std::uint32_t pairs = 0;
  std::size_t last_pair = 0;
  /// How often it starts a phrase, ends one, and has a pause or a function word on both sides.
  std::uint32_t starts = 0;
  std::uint32_t ends = 0;
  std::uint32_t stands_free = 0;
  /// How often it stands free after an article.
  std::uint32_t follows_article = 0;
  /// How often its tags are those of a noun phrase.
  std::uint32_t nominal_uses = 0;
  SpellingVote spelling;
};

/// One spelling of one translation of a phrase.
struct Form {
  text::WordId phrase = 0;
  LinkCount evidence = {};
  /// How often it is in a pair that repeats no other, and there starts a phrase or ends one.
  std::uint32_t uses = 0;
  std::uint32_t starts = 0;
  std::uint32_t ends = 0;
  SpellingVote spelling = {};

  /// For an occurrence whose span, in `line`, is clean.
  void add(const Line& line, const LinkedPairs::Pair& pair, const SpanFinder::Span& span);
};

/// Counts the forms of each phrase's translation.
class FormTable {
 public:
  /// `span` lies in `line`, on the translation's side.
  void add(text::WordId phrase, const Line& line, const LinkedPairs::Pair& pair,
           const SpanFinder::Span& span);
  /// Forgets the rarest forms if the corpus has no room for them.
  void keep_within(LinkedCorpus& corpus);
  std::vector<Form> take() && { return std::move(forms_).take(); }

 private:
  KeyedTable<Form> forms_;
  std::string key_;
};

/// What a corpus shows of some phrases and their translations.
struct TermCounts {
  TermCounts(LinkedCorpus& corpus, const Phrases& phrases, Side from);

  std::span<const Form> forms_of(text::WordId phrase) const {
    return std::span(forms).subspan(first_forms[phrase],
                                    first_forms[phrase + 1] - first_forms[phrase]);
  }

  std::vector<PhraseCounts> of_phrase;
  /// By their phrase, the commonest first.
  std::vector<Form> forms;
  std::vector<std::size_t> first_forms;
};

}  // namespace interlin::aligner
