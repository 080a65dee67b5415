#pragma once

#include <span>
#include <vector>

#include "aligner/sentences/model/bead.hpp"
#include "aligner/sentences/model/text.hpp"

namespace interlin::aligner::beads {

/// What the times of two files of subtitles say about where beads end. One may run late or fast,
/// so the delay is taken from the matches nearby.
class Timing {
 public:
  /// `matches` are in order. Without any, the files are taken to be in step.
  Timing(const Texts& texts, std::span<const Corner> matches);

  /// A likelihood ratio for a bead that ends at `corner`; 1 unless both texts have times.
  double ending(const Texts& texts, Corner corner) const;

 private:
  std::vector<float> delays_;  // At each source sentence.
  double spread_ = 0.5;
  double seconds_per_sentence_ = 0;
};

}  // namespace interlin::aligner::beads
