#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "aligner/glossary/terms/translations.hpp"

namespace interlin::aligner {

struct Term {
  /// Its dictionary form, and then its inflections.
  std::vector<text::WordId> phrases;
  std::vector<Translation> translations;
  /// How much it looks like a term.
  double score = 0;
};

/// The terms of one side of a corpus, the best first.
class TermList {
 public:
  /// Each of the `listed` phrases is a term of its own. With none, those are sought that occur in
  /// `least_pairs`.
  TermList(LinkedCorpus& corpus, Side from, std::span<const std::string> listed,
           std::size_t least_pairs);

  std::span<const Term> terms() const { return terms_; }
  const Phrases& phrases() const { return phrases_; }
  const PhraseCounts& counts_of(text::WordId phrase) const { return counts_.of_phrase[phrase]; }
  std::span<const Form> forms_of(text::WordId phrase) const { return counts_.forms_of(phrase); }
  RunSpelling spelling_of(text::WordId phrase) const {
    return counts_of(phrase).spelling.settled(own_);
  }

  const TranslationRanker& ranker() const { return ranker_; }
  /// For a term that has a translation.
  TermFeatures describe(const Term& term) const;

 private:
  bool needs_no_entry(const Term& term) const;
  bool has_shorter_form(std::string_view key) const;
  bool gains_capital(const RunSpelling& term, const RunSpelling& translation) const;
  void count_parts();
  void survey_words();
  void merge_inflections();
  void merge_into_plainer(Term& first, Term& second);
  void merge(Term& term, Term& inflected);

  const Headwords& own_;
  const Headwords& others_;
  Phrases phrases_;
  TermCounts counts_;
  Inflections others_inflections_;
  TranslationRanker ranker_{others_inflections_};
  Inflections inflections_;
  /// For each phrase, the most uses that one longer phrase holds.
  std::vector<std::uint32_t> uses_as_part_;
  /// By their last letters: the sum of the words' shares of uses after an article, and their
  /// number.
  std::map<std::string_view, std::pair<double, double>> by_ending_;
  bool nouns_gain_capitals_ = false;
  std::vector<Term> terms_;
};

}  // namespace interlin::aligner
