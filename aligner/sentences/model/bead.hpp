#pragma once

#include <cstdint>
#include <vector>

#include "interlin/aligner/side.hpp"

namespace interlin::aligner::beads {

/// A boundary between sentences in each of two texts, as the number of sentences before it.
using Corner = BySide<std::uint32_t>;
/// How many sentences a bead takes from each text.
using Shape = BySide<std::uint32_t>;

/// The most sentences in a bead, on both sides together.
inline constexpr std::uint32_t largest_bead = 7;

constexpr Corner operator+(Corner corner, Shape shape) {
  return {corner.source + shape.source, corner.target + shape.target};
}
constexpr Shape operator-(Corner end, Corner start) {
  return {end.source - start.source, end.target - start.target};
}
constexpr std::uint32_t size_of(Shape shape) { return shape.source + shape.target; }

/// A run of source sentences, and the run of target sentences that translates it.
struct Bead {
  Corner start;
  Shape shape;
  float probability = 0;

  bool has_two_sides() const { return shape.source > 0 && shape.target > 0; }
  Corner end() const { return start + shape; }
};

using Beads = std::vector<Bead>;

}  // namespace interlin::aligner::beads
