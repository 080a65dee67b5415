#pragma once

#include <cstddef>
#include <limits>
#include <numeric>
#include <random>
#include <span>
#include <vector>

#include "interlin/classifier/feature.hpp"

namespace interlin::classifier {

/// Training's randomness. The standard fixes this generator's output, so models are reproducible.
using Random = std::minstd_rand;

/// Sets `kept` to `features` without a random `share` of them.
inline void drop_out(std::span<const Feature> features, float share, Random& random,
                     std::vector<Feature>& kept) {
  // Features are hashes already, so one random multiplier decides for them all.
  const auto multiplier = static_cast<Feature>(2 * random() + 1);
  const auto threshold = static_cast<Feature>(double{share} * std::numeric_limits<Feature>::max());
  kept.resize(features.size());
  std::size_t count = 0;
  for (const Feature feature : features) {
    kept[count] = feature;
    count += feature * multiplier >= threshold ? 1 : 0;
  }
  kept.resize(count);
}

/// The numbers below `count` in random order. Unlike `std::shuffle`, the same on every platform.
inline std::vector<std::size_t> shuffled_indices(std::size_t count, Random& random) {
  std::vector<std::size_t> indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  for (std::size_t left = count; left > 1; --left) {
    std::swap(indices[left - 1], indices[random() % left]);
  }
  return indices;
}

}  // namespace interlin::classifier
