#pragma once

#include <cstddef>
#include <span>

#include "interlin/hmm/trellis.hpp"
#include "interlin/kernels/aligned_vector.hpp"
#include "interlin/kernels/linear.hpp"

namespace interlin::hmm {

/// A square transition matrix with the steps that a trellis needs, on the vector kernels.
template <class Number>
class DenseTransitions {
 public:
  DenseTransitions() = default;
  /// `weights` holds `states` rows, one for each state that a transition leaves.
  DenseTransitions(std::size_t states, std::span<const Number> weights);

  std::size_t states() const { return states_; }
  std::span<const Number> weights() const { return weights_; }
  Number operator()(std::size_t from, std::size_t to) const {
    return weights_[from * states_ + to];
  }

  void forward(std::span<const Number> in, std::span<Number> out) const {
    kernels::linear<Number>()->product(in.data(), view(weights_), out.data());
  }
  void backward(std::span<const Number> in, std::span<Number> out) const {
    kernels::linear<Number>()->product(in.data(), view(transposed_), out.data());
  }
  void best_predecessors(std::span<const Number> in, std::span<Number> out,
                         std::span<State> from) const {
    kernels::linear<Number>()->max_product(in.data(), view(weights_), out.data(), from.data());
  }
  /// Adds each transition's posterior to `counts`, which is laid out like the weights. `before` and
  /// `after` are one step's, or those of `steps_at_once` end to end.
  void count(std::span<const Number> before, std::span<const Number> after,
             std::span<Number> counts) const {
    const kernels::Linear<Number>& linear = *kernels::linear<Number>();
    const auto add =
        before.size() == states_ ? linear.add_outer_product : linear.add_outer_products;
    add(before.data(), view(weights_), after.data(), counts.data());
  }
  /// Counting is bound by reading and writing the counts, unless they are very few.
  std::size_t steps_at_once() const { return states_ > 8 ? kernels::products_at_once : 1; }

 private:
  kernels::MatrixView<Number> view(const kernels::AlignedVector<Number>& matrix) const {
    return {matrix.data(), states_, states_};
  }

  std::size_t states_ = 0;
  kernels::AlignedVector<Number> weights_;
  kernels::AlignedVector<Number> transposed_;  // So that the backward step also runs along rows.
};

extern template class DenseTransitions<float>;
extern template class DenseTransitions<double>;

}  // namespace interlin::hmm
