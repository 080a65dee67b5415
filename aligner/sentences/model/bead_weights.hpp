#pragma once

#include "aligner/sentences/model/bead_trellis.hpp"
#include "aligner/sentences/model/boundaries.hpp"
#include "aligner/sentences/model/lengths.hpp"
#include "aligner/sentences/model/move_rates.hpp"
#include "aligner/sentences/model/timing.hpp"

namespace interlin::aligner::beads {

/// What is expected of the beads of two texts, apart from their words.
struct Expectations {
  explicit Expectations(const Texts& texts)
      : usual{UsualLength(texts.source), UsualLength(texts.target)}, timing(texts, {}) {}

  BySide<UsualLength> usual;
  Lengths lengths;
  MoveRates rates;
  Timing timing;
};

/// Sets every weight of a trellis. A bead weighs how much likelier its sentences are as
/// translations than as strangers.
void weigh_moves(const Texts& texts, const Expectations& expected, const Boundaries& boundaries,
                 const BeadTrellis& trellis);

}  // namespace interlin::aligner::beads
