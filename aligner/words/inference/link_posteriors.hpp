#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "interlin/aligner/side.hpp"

namespace interlin::aligner {

/// A link, and its probability in each direction.
struct LikelyLink {
  std::uint16_t source = 0;
  std::uint16_t target = 0;
  /// By the side whose words are given.
  BySide<float> given{0, 0};

  std::size_t position(Side side) const { return side == Side::source ? source : target; }
  float mean() const { return (given.source + given.target) / 2; }
};

/// The links of one pair that are likely enough to matter, by source and target. All others count
/// as impossible.
class LinkPosteriors : public std::span<const LikelyLink> {
 public:
  using span::span;

  LikelyLink at(std::size_t source, std::size_t target) const {
    const auto cell = [](const LikelyLink& link) {
      return std::pair<std::size_t, std::size_t>(link.source, link.target);
    };
    const auto found =
        std::ranges::lower_bound(begin(), end(), std::pair(source, target), {}, cell);
    return found != end() && cell(*found) == std::pair(source, target) ? *found : LikelyLink();
  }
  float mean(std::size_t source, std::size_t target) const { return at(source, target).mean(); }
};

}  // namespace interlin::aligner
