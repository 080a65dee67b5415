#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "aligner/sentences/lexicon/training_pairs.hpp"

namespace interlin::aligner::beads {

/// Weighs the words of one sentence against stems of the other text. The evidence is the logarithm
/// of how much likelier their translations are there than anywhere. For one thread.
class SentenceMatcher {
 public:
  /// That a word of the sentence may translate as a stem.
  struct Match {
    std::uint32_t word;
    Stem translation;
    /// The probability of that, over the stem's share of its language.
    float likelihood_ratio;
    /// The match before it that has the same translation.
    std::uint32_t previous;
  };

  explicit SentenceMatcher(const StemLexicon& lexicon);

  /// Turns to another sentence, and forgets what the lexicon has from its `own_training_pair`.
  void take(Side side, std::span<const Stem> words, std::uint32_t own_training_pair);
  std::span<const Match> matches() const { return std::span(matches_).subspan(1); }

  /// Adds to each word's number in `ratios` what the `stems` give it.
  void add_ratios(std::span<const Stem> stems, std::span<float> ratios) const;
  /// From the ratios that so many stems gave, wherever they stand.
  double evidence(std::span<const float> ratios, std::size_t stem_count) const;

  /// A word expects its translation as far into the `stems` as it stands in its own side of a
  /// bead, which has `bead_words`, of which `words_before` precede the sentence.
  double evidence_in_place(std::span<const Stem> stems, std::size_t words_before,
                           std::size_t bead_words);

 private:
  /// What the sentence's own training pair has of a stem. Its links are numbered from 1.
  struct OwnWord {
    std::uint32_t occurrences = 0;
    std::uint32_t last_link = 0;
  };

  void add_word(Side side, Stem word, std::span<const StemLink> own_links);

  const StemLexicon& lexicon_;
  /// For each word: the probability that it has no known translation.
  std::vector<float> unknown_;
  std::vector<Match> matches_;             // The first stands for none.
  std::vector<std::uint32_t> last_match_;  // By stem.
  std::vector<float> own_counts_;          // By stem.
  std::vector<OwnWord> own_words_;         // By stem.
  /// For each own link, the one before it that has the same stem.
  std::vector<std::uint32_t> earlier_own_links_;
  std::vector<float> ratios_;
  std::vector<float> near_ratios_;
  std::vector<float> rises_;
};

}  // namespace interlin::aligner::beads
