#pragma once

#include <cmath>
#include <cstddef>
#include <span>

#include "interlin/hmm/trellis.hpp"
#include "interlin/kernels/linear.hpp"

namespace interlin::hmm {

/// Keeps a recursion within the range of its number type: every step is divided by its sum, and
/// the sums' product is kept as a logarithm.
template <class Number>
class Scaling {
 public:
  /// Multiplies `row` by `weights`, makes it sum to 1 and returns what it was divided by. Throws
  /// ImpossibleSequence if nothing is left of it.
  Number weigh(std::size_t step, std::span<Number> row, std::span<const Number> weights) {
    const Number sum = kernels_->weigh_and_normalise(row.data(), weights.data(), row.size());
    if (sum == 0) throw ImpossibleSequence(step);
    multiply(sum);
    return sum;
  }

  void multiply(Number factor) {
    // A logarithm costs as much as a small step, so one is taken only when the range runs out.
    constexpr double bound = 1e200;
    const double product = pending_ * static_cast<double>(factor);
    if (product > 1 / bound && product < bound) {
      pending_ = product;
    } else {
      using std::log;
      logarithm_ += log(pending_) + log(factor * 1.0);  // A float is widened first.
      pending_ = 1;
    }
  }

  /// The natural logarithm of all the factors so far.
  double logarithm() const { return logarithm_ + std::log(pending_); }

 private:
  const kernels::Linear<Number>* kernels_ = kernels::linear<Number>();
  double logarithm_ = 0;
  double pending_ = 1;
};

}  // namespace interlin::hmm
