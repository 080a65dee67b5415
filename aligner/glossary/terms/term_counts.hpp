#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "aligner/glossary/terms/phrases.hpp"
#include "aligner/glossary/terms/span_finder.hpp"

namespace interlin::aligner {

/// A pair that comes within so many of another is on the same subject.
inline constexpr std::size_t recurrence_pairs = 8;

/// How a phrase is used.
struct PhraseCounts {
  std::uint32_t count = 0;
  /// In how many different pairs it occurs, and how many of those come soon after another.
  std::uint32_t pairs = 0;
  std::uint32_t recurrences = 0;
  std::size_t last_pair = 0;
  /// How often it starts a phrase, ends one, and has a pause or a function word on both sides.
  std::uint32_t starts = 0;
  std::uint32_t ends = 0;
  std::uint32_t stands_free = 0;
  /// How often its tags are those of a noun phrase.
  std::uint32_t nominal_uses = 0;
  SpellingVote spelling;
};

/// One spelling of one translation of a phrase.
struct Form {
  text::WordId phrase = 0;
  LinkCount evidence = {};
  /// The votes for it as the dictionary form.
  float citations = 0;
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

/// A translation in all its forms.
struct Translation {
  /// The dictionary form first, and then the commonest.
  std::vector<const Form*> forms;
  std::string key;
  std::size_t count = 0;
  double weight = 0;
  double citations = 0;
  /// What ranks it.
  double support = 0;
};

/// Groups the forms of the phrase with this key, which come the commonest first. The best
/// translation is first.
std::vector<Translation> group_forms(std::string_view phrase, std::span<const Form> forms,
                                     const Headwords& words);

}  // namespace interlin::aligner
