#include "interlin/kernels/band.hpp"

#include <algorithm>
#include <cmath>

namespace interlin::kernels {

void Band::reshape(std::size_t lanes, std::size_t places, std::size_t steps) {
  lanes_ = static_cast<std::ptrdiff_t>(lanes);
  places_ = static_cast<std::ptrdiff_t>(places);
  steps_ = static_cast<std::ptrdiff_t>(steps);
  row_ = static_cast<std::ptrdiff_t>(lanes == 1 ? padded<float>(places) : places * lanes);
  make_room(diagonals_, 2 * margin + (band_diagonals + 1) * row_);
  make_room(factors_, steps * band_moves * lanes);
  make_room(emissions_, steps * row_ + margin);
  make_room(posteriors_, steps * row_ + margin);
  make_room(scales_, (steps + 1) * lanes);
  make_room(scratch_, margin + scratch_rows * (row_ + margin));
}

void Band::prepare_counts() {
  departures_.assign(band_diagonals * row_, 0);
  make_room(moves_, steps_ * band_moves * lanes_);
  make_room(history_, steps_ * row_);
}

void Band::clear_scratch() {
  std::fill_n(scratch_.begin(), margin + scratch_rows * (row_ + margin), 0.0F);
}

double Band::log_likelihood(std::size_t walk) const {
  // A logarithm costs as much as several steps, so one is taken only when the range runs out.
  constexpr double bound = 1e200;
  double logarithm = 0;
  double product = 1;
  for (std::ptrdiff_t step = 0; step <= steps_; ++step) {
    product *= scales_[step * lanes_ + walk];
    if (product > 1 / bound && product < bound) continue;
    logarithm += std::log(product);
    product = 1;
  }
  return logarithm + std::log(product);
}

}  // namespace interlin::kernels
