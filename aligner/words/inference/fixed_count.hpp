#pragma once

#include <cstdint>

#include "interlin/kernels/band.hpp"

namespace interlin::aligner {

/// Counts are summed as whole multiples of `count_unit`, so that the order of the additions does
/// not matter, and any number of threads or ranks gives the same model.
using FixedCount = std::int64_t;
inline constexpr float count_unit = kernels::Band::count_unit;

inline FixedCount to_fixed(float count) { return static_cast<FixedCount>(count / count_unit); }
inline float from_fixed(FixedCount count) { return static_cast<float>(count) * count_unit; }

}  // namespace interlin::aligner
