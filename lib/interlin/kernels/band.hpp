#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "interlin/kernels/aligned_vector.hpp"

namespace interlin::kernels {

inline constexpr int band_reach = 7;
inline constexpr std::size_t band_diagonals = 2 * band_reach + 1;
/// A move goes along a diagonal, or is this one: to rest.
inline constexpr std::size_t resting = band_diagonals;
inline constexpr std::size_t band_moves = band_diagonals + 1;

constexpr std::size_t diagonal_of(std::ptrdiff_t distance) {
  return std::clamp<std::ptrdiff_t>(distance, -band_reach, band_reach) + band_reach;
}

inline constexpr std::size_t most_lanes = padded<float>(1);

/// Walks along a row of places, side by side. Each starts at place 0, and at each step either moves
/// and emits, or rests. A row holds place `p` of walk `w` at `p * lanes() + w`.
///
/// A walk with fewer places than the band has the weight 0 at the rest of every row. One with fewer
/// steps goes on resting with the factor 1, and emits nothing.
class Band {
 public:
  /// `lanes` is 1 or `lane_count()`. What the band holds is then unspecified, but finite.
  void reshape(std::size_t lanes, std::size_t places, std::size_t steps);
  /// Makes room for the counts too.
  void prepare_counts();

  std::ptrdiff_t lanes() const { return lanes_; }
  std::ptrdiff_t places() const { return places_; }
  std::ptrdiff_t steps() const { return steps_; }
  /// The size of a row, in whole vectors.
  std::ptrdiff_t row() const { return row_; }

  /// A row: each place's weight of moving by `k - band_reach`. The two outer diagonals hold for
  /// every move that is at least so far.
  float* diagonal(std::size_t k) { return &diagonals_[margin + k * row_]; }
  /// For each move, and then each walk: what this step multiplies its weight by.
  float* factors(std::size_t step) { return &factors_[step * band_moves * lanes_]; }
  /// A row: the weight of emitting at each place.
  float* emissions(std::size_t step) { return &emissions_[step * row_]; }
  /// A row: the weight of ending at each place. Counting leaves the probability of that.
  float* endings() { return diagonal(band_diagonals); }

  /// A row: the probability that this step moves to each place.
  float* posteriors(std::size_t step) { return &posteriors_[step * row_]; }
  /// For each walk, and one more step than there are. Their product is the walk's likelihood.
  float* scales(std::size_t step) { return &scales_[step * lanes_]; }
  double log_likelihood(std::size_t walk) const;

  /// Counts are in these units.
  static constexpr float count_unit = 1.0F / (1 << 24);
  /// After the first step, only moves to places that are likelier than this are counted.
  float least_counted = 0;
  /// A row: how often each place is left along a diagonal.
  float* departures(std::size_t k) { return &departures_[k * row_]; }
  /// For each move, and then each walk: how often this step makes it.
  std::int32_t* moves(std::size_t step) { return &moves_[step * band_moves * lanes_]; }

  /// For the kernels: rows with room for the band's reach on both sides, and one for each step.
  static constexpr std::size_t scratch_rows = 5;
  float* scratch(std::size_t index) { return &scratch_[margin + index * (row_ + margin)]; }
  void clear_scratch();
  float* history(std::size_t step) { return &history_[step * row_]; }

 private:
  static constexpr std::size_t margin = (band_reach + 1) * most_lanes;

  std::ptrdiff_t lanes_ = 0;
  std::ptrdiff_t places_ = 0;
  std::ptrdiff_t steps_ = 0;
  std::ptrdiff_t row_ = 0;
  AlignedVector<float> diagonals_, factors_, emissions_, posteriors_, scales_;
  AlignedVector<float> departures_, scratch_, history_;
  AlignedVector<std::int32_t> moves_;
};

}  // namespace interlin::kernels
