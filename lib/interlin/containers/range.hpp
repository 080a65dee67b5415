#pragma once

#include <cstdint>

namespace interlin {

/// The positions from `first` up to `end`, which is excluded.
struct Range {
  std::uint32_t first = 0;
  std::uint32_t end = 0;

  std::uint32_t size() const { return end > first ? end - first : 0; }
  bool holds(Range other) const { return first <= other.first && other.end <= end; }
  bool operator==(const Range&) const = default;
};

}  // namespace interlin
