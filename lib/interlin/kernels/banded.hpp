#pragma once

#include <cstddef>

namespace interlin::kernels {

inline constexpr int band_reach = 7;
inline constexpr std::size_t band_diagonals = 2 * band_reach + 1;
/// The zeros that lie before and after each array of a band.
inline constexpr std::size_t band_margin = 16;
inline constexpr std::size_t band_scratch_rows = 3;

/// A walk along a row of places, in O(places) a step. Each place has two states: the first
/// `places` are "just moved here", the next `places` are "resting here". Both move on alike.
struct Band {
  /// A multiple of 16.
  std::size_t places;
  /// Only so many of them can have weight. What a step gives the rest is finite, but unspecified.
  std::size_t used;
  /// Diagonal k starts at `diagonals + k * (places + band_margin)`, and holds each place's weight
  /// of moving by k - band_reach. The two outer ones hold for every move at least that far.
  const float* diagonals;
  /// `band_scratch_rows` more such rows.
  float* scratch;
};

/// `factors` scale one step: there is one for each diagonal, then one for resting. The results at
/// the used places have the same bits under every instruction set.
struct Banded {
  void (*forward)(const Band& band, const float* factors, const float* in, float* out);
  void (*backward)(const Band& band, const float* factors, const float* in, float* out);

  /// The kernels for the instruction set in use.
  static const Banded* dispatch();
};

}  // namespace interlin::kernels
