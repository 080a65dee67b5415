#include "interlin/hmm/banded_trellis.hpp"

#include <algorithm>

#include "interlin/kernels/ties.hpp"

namespace interlin::hmm {
namespace {

using kernels::band_reach;
using kernels::diagonal_of;
using kernels::resting;

/// The most likely of several states.
struct BestOrigin {
  float weight = 0;
  State state = 0;

  void offer(float other_weight, State other_state) {
    if (kernels::outweighs(other_weight, weight)) *this = {other_weight, other_state};
  }
};

}  // namespace

void BandedTrellis::initial(std::span<float> out) const {
  std::ranges::fill(out, 0.0F);
  for (std::ptrdiff_t place = 0; place < places_; ++place)
    out[place] = band_.diagonal(diagonal_of(place))[0] * band_.factors(0)[diagonal_of(place)];
  out[places_] = band_.factors(0)[resting];
}

void BandedTrellis::final(std::span<float> out) const {
  std::copy_n(band_.endings(), places_, out.begin());
  std::copy_n(band_.endings(), places_, out.begin() + places_);
}

std::span<const float> BandedTrellis::emissions(std::size_t step) const {
  std::copy_n(band_.emissions(step), places_, emissions_.begin());
  return emissions_;
}

void BandedTrellis::best_predecessors(std::size_t step, std::span<const float> in,
                                      std::span<float> out, std::span<State> from) const {
  const float* const factors = band_.factors(step);
  const auto better_state = [&](std::ptrdiff_t place) -> State {
    return kernels::outweighs(in[places_ + place], in[place]) ? places_ + place : place;
  };
  const auto offer_move = [&](BestOrigin& best, std::ptrdiff_t place, int distance) {
    const std::ptrdiff_t origin = place - distance;
    if (origin < 0 || origin >= places_) return;
    const State state = better_state(origin);
    const std::size_t k = diagonal_of(distance);
    best.offer(in[state] * band_.diagonal(k)[origin] * factors[k], state);
  };

  BestOrigin far_before;
  for (std::ptrdiff_t place = 0; place < places_; ++place) {
    offer_move(far_before, place, band_reach);
    BestOrigin best = far_before;
    for (int distance = band_reach - 1; distance > -band_reach; --distance)
      offer_move(best, place, distance);
    out[place] = best.weight;
    from[place] = best.state;
    from[places_ + place] = better_state(place);
    out[places_ + place] = in[better_state(place)] * factors[resting];
  }
  BestOrigin far_after;
  for (std::ptrdiff_t place = places_ - 1; place >= 0; --place) {
    offer_move(far_after, place, -band_reach);
    if (!kernels::outweighs(far_after.weight, out[place])) continue;
    out[place] = far_after.weight;
    from[place] = far_after.state;
  }
}

}  // namespace interlin::hmm
