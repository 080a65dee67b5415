#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "interlin/discrete/model.hpp"
#include "interlin/discrete/random.hpp"

namespace interlin::discrete {

/// Draws sequences from a model. The same seed gives the same sequences on every machine.
class Sampler {
 public:
  Sampler(const Model& model, std::uint64_t seed);

  /// `length` symbols, labelled with the states that emitted them. The `first` state is drawn,
  /// unless it is given.
  Sequence sample(std::size_t length, State first = unlabelled);

  /// The same a symbol at a time: `start` begins a sequence, and `next` continues it.
  void start(State first = unlabelled);
  Symbol next();
  /// The state of the last symbol or, with arc emission, the state after it.
  State state() const { return state_; }

 private:
  std::uint32_t draw(const std::vector<double>& table, std::size_t row, std::size_t width);

  Parameters sums_;  // Each row holds its running sums.
  Random random_;
  State state_ = 0;
  bool at_start_ = true;
};

}  // namespace interlin::discrete
