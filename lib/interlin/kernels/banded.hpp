#pragma once

#include <cstddef>

#include "interlin/kernels/band.hpp"

namespace interlin::kernels {

/// How many sequences this processor takes side by side.
std::size_t lane_count();

/// Forward-backward on all walks of a band, in O(places) a step. It sets their posteriors and
/// scales, and with `counts` their departures, moves and endings too. A walk's results have the
/// same bits under every instruction set, alone or beside any others.
void infer(Band& band, bool counts);

}  // namespace interlin::kernels
