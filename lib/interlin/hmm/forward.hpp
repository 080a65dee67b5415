#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <span>

#include "interlin/hmm/scaling.hpp"
#include "interlin/hmm/trellis.hpp"
#include "interlin/hmm/workspace.hpp"

namespace interlin::hmm {

namespace detail {

/// The forward algorithm on one trellis, a half-step at a time. Steps past its end do nothing.
template <Trellis T>
class ForwardRun {
  using Number = typename T::Number;

 public:
  ForwardRun(const T& trellis, Workspace<Number>& workspace)
      : trellis_(trellis), workspace_(workspace), length_(trellis.length()) {
    workspace.table.reshape(trellis);
    workspace.scales.resize(length_ + 1);
    trellis.initial(workspace.table[0]);
  }

  [[gnu::always_inline]] void cross(std::size_t step) {
    if (step == 0 || step >= length_) return;
    trellis_.forward(step, workspace_.table[step - 1], workspace_.table[step]);
  }
  [[gnu::always_inline]] void weigh(std::size_t step) {
    if (step >= length_) return;
    workspace_.scales[step] =
        scaling_.weigh(step, workspace_.table[step], trellis_.emissions(step));
  }
  double finish() {
    const std::span<Number> last = workspace_.table[length_ - 1];
    const std::span<Number> ending = workspace_.first_buffer.take(last.size());
    trellis_.final(ending);
    workspace_.scales[length_] = scaling_.weigh(length_ - 1, ending, last);
    return scaling_.logarithm();
  }

 private:
  const T& trellis_;
  Workspace<Number>& workspace_;
  std::size_t length_;
  Scaling<Number> scaling_;
};

template <class... Runs>
double run_forward(std::size_t steps, Runs... runs) {
  for (std::size_t step = 0; step < steps; ++step) {
    (runs.cross(step), ...);
    (runs.weigh(step), ...);
  }
  return (runs.finish() + ...);
}

}  // namespace detail

/// The forward algorithm. Returns the log-likelihood, and leaves α in `workspace.table`: the true
/// α of a step is its row times the product of `workspace.scales` up to that step. One more scale
/// follows those of the steps, for the final weights. Throws ImpossibleSequence.
template <Trellis T, class Number = typename T::Number>
double forward(const T& trellis, Workspace<Number>& workspace) {
  return detail::run_forward(trellis.length(), detail::ForwardRun(trellis, workspace));
}

/// The same on two trellises, whose log-likelihoods it adds. A small step mostly waits for the one
/// before it, so two take little longer than one.
template <Trellis T, class Number = typename T::Number>
double forward(const T& first, Workspace<Number>& of_first, const T& second,
               Workspace<Number>& of_second) {
  return detail::run_forward(std::max(first.length(), second.length()),
                             detail::ForwardRun(first, of_first),
                             detail::ForwardRun(second, of_second));
}

/// The logarithm of the summed weight of all paths: minus infinity for an impossible sequence.
template <Trellis T>
double log_likelihood(const T& trellis, Workspace<typename T::Number>& workspace) {
  try {
    return forward(trellis, workspace);
  } catch (const ImpossibleSequence&) {
    return -std::numeric_limits<double>::infinity();
  }
}

}  // namespace interlin::hmm
