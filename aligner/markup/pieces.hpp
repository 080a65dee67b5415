#pragma once

#include <vector>

#include "aligner/markup/placement.hpp"

namespace interlin::aligner {

/// What tags go around: a pair's tokens, and the placeholders between them, which no model sees.
struct Pieces {
  explicit Pieces(const MarkedPair& pair);

  struct Link {
    std::size_t source;
    std::size_t target;
    double weight;
    /// It joins an article or the like to the partner of the next word.
    bool is_attached = false;
  };

  /// In the plain texts.
  BySide<std::vector<Extent>> extents;
  /// A placeholder is linked to its like. Two pieces may have several links, which add up.
  std::vector<Link> links;
};

}  // namespace interlin::aligner
