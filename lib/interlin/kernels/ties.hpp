#pragma once

#include <concepts>
#include <cstddef>
#include <span>

// Weights that are equal on paper differ in their last digits, by the order of the arithmetic. So
// weights that close count as tied, and the first of them wins.

namespace interlin::kernels {

/// What is left of a weight after the most that rounding may have added.
template <class Number>
inline constexpr double beyond_rounding = std::same_as<Number, float> ? 1 - 0x1p-19 : 1 - 0x1p-40;

/// Whether `weight` is above `other` by more than rounding. Neither is negative.
template <class Number>
bool outweighs(Number weight, Number other) {
  return weight * static_cast<Number>(beyond_rounding<Number>) > other;
}

/// The index of the greatest weight, or of the first that ties with it.
template <class Number>
std::size_t first_heaviest(std::span<const Number> weights) {
  std::size_t best = 0;
  for (std::size_t index = 1; index < weights.size(); ++index) {
    if (outweighs(weights[index], weights[best])) best = index;
  }
  return best;
}

}  // namespace interlin::kernels
