#pragma once

#include <cstddef>
#include <span>

#include "aligner/words/inference/fixed_count.hpp"
#include "aligner/words/kernels/pair_lanes.hpp"

namespace interlin::aligner {

/// Adds what one band has counted in a lane to `counts`, which are laid out as MoveRows says.
void add_expected_moves(PairLanes& pairs, std::size_t lane, Side given,
                        std::span<FixedCount> counts);

}  // namespace interlin::aligner
