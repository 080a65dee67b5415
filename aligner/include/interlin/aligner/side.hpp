#pragma once

#include <array>
#include <cstdint>

namespace interlin::aligner {

enum class Side : std::uint8_t { source, target };

inline constexpr std::array both_sides{Side::source, Side::target};

constexpr Side other(Side side) { return side == Side::source ? Side::target : Side::source; }
/// The side that words are looked up in.
constexpr Side starting_side(bool reverse) { return reverse ? Side::target : Side::source; }

/// One value for each side of a bitext. A direction of the model goes by the side that is given:
/// the forward one, which predicts the target from the source, is `source`.
template <class T>
struct BySide {
  T source{};
  T target{};

  T& operator[](Side side) { return side == Side::source ? source : target; }
  const T& operator[](Side side) const { return side == Side::source ? source : target; }
  bool operator==(const BySide&) const = default;
};

}  // namespace interlin::aligner
