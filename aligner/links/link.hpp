#pragma once

#include <compare>
#include <cstdint>
#include <utility>
#include <vector>

namespace interlin::aligner {

/// A source token and a target token that translate each other, counted from 0. Links compare by
/// their positions alone.
struct Link {
  std::uint32_t source = 0;
  std::uint32_t target = 0;
  /// The mean of the two directions' posteriors.
  float probability = 1;
  /// A function word that follows its neighbour's link; the probability is that link's.
  bool attached = false;

  bool operator==(const Link& other) const { return (*this <=> other) == 0; }
  std::strong_ordering operator<=>(const Link& other) const {
    return std::pair(source, target) <=> std::pair(other.source, other.target);
  }
};

using Links = std::vector<Link>;

}  // namespace interlin::aligner
