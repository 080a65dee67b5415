#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "aligner/words/kernels/pair_lanes.hpp"

namespace interlin::aligner {

/// Sets one band's posteriors and scales as IBM Model 1 has them: every word chooses on its own
/// among the given words and NULL. With `near_diagonal`, a long pair prefers its diagonal.
void choose_freely(PairLanes& pairs, Side given, bool near_diagonal);

/// Discounts the moves to places that other steps also move to, as a Poisson model of visits would,
/// and makes each step's probabilities sum to 1 again.
void discourage_revisits(kernels::Band& band, float strength);

/// A link in one lane.
struct LaneCell {
  static constexpr int lane_bits = 4;
  static constexpr int position_bits = 13;

  std::uint32_t lane() const { return code & ((1 << lane_bits) - 1); }
  std::uint16_t target() const { return code >> lane_bits & ((1 << position_bits) - 1); }
  std::uint16_t source() const { return code >> (lane_bits + position_bits); }

  std::int32_t code;
};

/// The codes of the links, by source and target, whose mean posterior exceeds their lane's `least`.
/// They lie in `buffer`.
std::span<const std::int32_t> find_likely_links(PairLanes& pairs, const ByLane<float>& least,
                                                std::vector<std::int32_t>& buffer);

}  // namespace interlin::aligner
