#pragma once

#include <cstddef>
#include <span>

#include "aligner/sentences/search/corridor.hpp"
#include "aligner/sentences/search/piece_aligner.hpp"

namespace interlin::aligner::beads {

/// Two texts on their way through the passes. Neither is empty.
class DocumentSearch {
 public:
  /// The texts must outlive it.
  explicit DocumentSearch(const Texts& texts);

  /// Starts a pass: chooses where it looks, and cuts that into pieces.
  void plan(Resolution resolution, PieceAligner& aligner);
  std::size_t piece_count() const { return pieces_.size(); }
  /// Many threads may align pieces at once, while another adds their results in order.
  PieceResult align(std::size_t piece, PieceAligner& aligner) const;
  void add(const PieceResult& result);
  /// Ends the pass, and returns how many of its sure beads are new. Long texts in which a fine
  /// pass finds less than chance would are given up, and have no pieces from then on.
  std::size_t finish();

  const Texts& texts() const { return texts_; }
  const PieceResult& found() const { return found_; }
  /// Those of the beads that have two sides and are likelier than not.
  const Beads& sure() const { return sure_; }
  /// After a fine pass: whether its evidence is more than chance gives.
  bool is_related() const;
  /// From 0 to 1: how far to believe that the texts translate each other in order, which the
  /// beads' probabilities take for granted.
  double trust() const;

  /// Prepares the next pass.
  void learn(const MoveRates& rates, TrainingPairs& training_pairs);

 private:
  struct Support {
    double pairs;
    double evidence;
  };
  Support support() const;
  /// Whether the texts are long, and less than this share of their sentences is in a sure bead.
  bool has_few_beads(double share) const;
  Corner end() const { return {texts_.source.size(), texts_.target.size()}; }
  PieceAligner::Subject subject() const { return {texts_, expected_, own_}; }
  double ratio_of(std::span<const Corner> chain) const;
  double choose_ratio(PieceAligner& aligner);
  double coarse_evidence(const Pieces& pieces, PieceAligner& aligner) const;

  const Texts& texts_;
  Expectations expected_;
  PairOfSentence own_;
  Resolution resolution_ = Resolution::coarse;
  Corridor corridor_{};
  Pieces pieces_;
  PieceResult found_;
  Beads sure_;
  bool is_given_up_ = false;
};

}  // namespace interlin::aligner::beads
