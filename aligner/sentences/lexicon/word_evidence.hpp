#pragma once

#include <span>
#include <vector>

#include "aligner/sentences/lexicon/sentence_matcher.hpp"
#include "aligner/sentences/model/bead_trellis.hpp"

namespace interlin::aligner::beads {

/// What their words say about the beads of two texts, as logarithms of likelihood ratios.
class WordEvidence {
 public:
  WordEvidence(const Texts& texts, const PairOfSentence& own, SentenceMatcher& matcher)
      : texts_(texts), own_(own), matcher_(matcher) {}

  /// Multiplies the weight of every bead by its evidence, wherever its words stand. A bead that
  /// does not lie wholly in the band gets 0.
  void weigh(const BeadTrellis& trellis);
  /// What `weigh` has given a bead.
  double anywhere(const Band& band, const Bead& bead) const;

  /// The evidence for each of these beads, with each word's place. It costs far more.
  std::vector<double> in_place(std::span<const Bead> beads);

 private:
  void match_sentence(Side side, std::uint32_t sentence, const Band& band);

  const Texts& texts_;
  const PairOfSentence& own_;
  SentenceMatcher& matcher_;
  /// For each cell: the sentence of a side that starts there, against 1, 2, … of the other.
  BySide<std::vector<std::array<float, largest_bead - 1>>> evidence_;
  std::vector<float> ratios_;
};

/// A bead's evidence as a weight, within a range that the recursions can carry.
double weight_of(double evidence);

}  // namespace interlin::aligner::beads
