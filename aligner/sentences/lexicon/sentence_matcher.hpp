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
  void add_word(Side side, Stem word, const TrainingPair* own);

  const StemLexicon& lexicon_;
  /// For each word: the probability that it has no known translation.
  std::vector<float> unknown_;
  std::vector<Match> matches_;             // The first stands for none.
  std::vector<std::uint32_t> last_match_;  // By stem.
  std::vector<float> own_counts_;          // By stem.
  std::vector<float> ratios_;
  std::vector<float> near_ratios_;
  std::vector<float> rises_;
};

}  // namespace interlin::aligner::beads
