#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "interlin/hmm/trellis.hpp"
#include "interlin/kernels/band.hpp"

namespace interlin::hmm {

/// A band of one walk, for Viterbi. State `place` means "has moved to this place", and state
/// `places + place` means "rests there".
class BandedTrellis {
 public:
  using Number = float;

  explicit BandedTrellis(kernels::Band& band)
      : band_(band), places_(band.places()), emissions_(2 * places_, 1) {}

  std::size_t length() const { return band_.steps(); }
  std::size_t width(std::size_t /*step*/) const { return 2 * places_; }
  void initial(std::span<float> out) const;
  void final(std::span<float> out) const;
  std::span<const float> emissions(std::size_t step) const;
  void best_predecessors(std::size_t step, std::span<const float> in, std::span<float> out,
                         std::span<State> from) const;

 private:
  kernels::Band& band_;
  std::ptrdiff_t places_;
  mutable std::vector<float> emissions_;
};

}  // namespace interlin::hmm
