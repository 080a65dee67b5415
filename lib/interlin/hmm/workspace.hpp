#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "interlin/hmm/trellis.hpp"
#include "interlin/kernels/aligned_vector.hpp"

namespace interlin::hmm {

/// One value for each state at each step of a trellis. Rows follow each other without gaps.
template <class Value>
class StepTable {
 public:
  /// Takes the shape of `trellis`, with unspecified values. Allocates only to grow.
  template <SearchableTrellis T>
  void reshape(const T& trellis) {
    length_ = trellis.length();
    kernels::grow_to(starts_, length_ + 1);
    for (std::size_t step = 0; step < length_; ++step) {
      starts_[step + 1] = starts_[step] + trellis.width(step);
    }
    kernels::grow_to(values_, starts_[length_]);
  }

  std::size_t length() const { return length_; }

  std::span<Value> operator[](std::size_t step) {
    return {values_.data() + starts_[step], starts_[step + 1] - starts_[step]};
  }
  std::span<const Value> operator[](std::size_t step) const {
    return {values_.data() + starts_[step], starts_[step + 1] - starts_[step]};
  }

 private:
  std::size_t length_ = 0;
  std::vector<std::size_t> starts_;
  kernels::AlignedVector<Value> values_;
};

/// A buffer for the states of one step.
template <class Number>
class StepBuffer {
 public:
  /// Room for `width` values. Earlier spans become invalid.
  std::span<Number> take(std::size_t width) {
    kernels::grow_to(values_, width);
    return {values_.data(), width};
  }

 private:
  kernels::AlignedVector<Number> values_;
};

/// The memory that the algorithms work in, and where they leave their results. Keep one for each
/// thread: once it has grown to the longest sequence, nothing allocates.
template <class Number>
struct Workspace {
  /// α after `forward`, β after `backward`, γ after `posteriors`: each row sums to 1. After
  /// `viterbi` it is δ, scaled too.
  StepTable<Number> table;
  /// What each row of α or β was divided by.
  std::vector<Number> scales;

  /// ψ and the best path, after `viterbi`.
  StepTable<State> predecessors;
  std::vector<State> path;

  StepBuffer<Number> first_buffer;
  StepBuffer<Number> second_buffer;
  /// Steps that wait to be counted together.
  StepBuffer<Number> waiting_steps;
};

}  // namespace interlin::hmm
