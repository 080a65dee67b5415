#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "aligner/sentences/model/band.hpp"

namespace interlin::aligner::beads {

/// Each is a list of corners, and starts with the last one's end.
using Pieces = std::vector<std::vector<Corner>>;

/// How far from a chain of landmarks the search goes, in sentences.
struct Corridor {
  /// Beside a landmark.
  std::uint32_t margin;
  /// Beside the straight line between two that lie far apart.
  std::uint32_t leeway;
  /// A piece ends before its band has about so many cells.
  std::size_t most_cells;

  /// Cuts the way from the start of two texts to their `end` into pieces that can be aligned apart,
  /// where the chain is firmest.
  Pieces pieces(std::span<const Corner> chain, Corner end) const;

  Band band(std::span<const Corner> piece) const;
};

}  // namespace interlin::aligner::beads
