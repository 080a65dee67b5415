#pragma once

#include "aligner/words/kernels/pair_lanes.hpp"
#include "aligner/words/model/class_affinity.hpp"
#include "aligner/words/model/jumps.hpp"

namespace interlin::aligner {

/// Sets the emissions of both bands.
void weigh_links(PairLanes& pairs, const CellParts& parts, const ClassAffinity& affinity);

/// Sets the diagonals, the factors and the endings of one.
void weigh_moves(PairLanes& pairs, Side given, const JumpTable& jumps);

}  // namespace interlin::aligner
