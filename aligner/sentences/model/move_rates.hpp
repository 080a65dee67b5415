#pragma once

#include <array>

#include "aligner/sentences/model/bead_trellis.hpp"

namespace interlin::aligner::beads {

/// The mean number of sentences in a block of a long text.
inline constexpr double longest_usual_block = 50;

/// How often each move is taken, whatever the sentences.
class MoveRates {
 public:
  /// From each move's expected count, if there are any yet.
  explicit MoveRates(const std::array<double, most_moves>& counts = {});

  /// A move's share of the beads, or 1 for an omission.
  double share(std::size_t move) const { return shares_[move]; }

  /// For a band in texts that have so many `sentences`. Without words to go by, blocks are held to
  /// be rare and short, or they would swallow whatever is hard to align.
  Runs runs(const Band& band, Shape sentences, bool has_words) const;

 private:
  std::array<double, most_moves> shares_{};
  BySide<double> skip_opens_;
};

}  // namespace interlin::aligner::beads
