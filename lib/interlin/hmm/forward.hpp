#pragma once

#include <cstddef>
#include <limits>
#include <span>

#include "interlin/hmm/scaling.hpp"
#include "interlin/hmm/trellis.hpp"
#include "interlin/hmm/workspace.hpp"

namespace interlin::hmm {

/// The forward algorithm. Returns the log-likelihood, and leaves α in `workspace.table`: the true
/// α of a step is its row times the product of `workspace.scales` up to that step. One more scale
/// follows those of the steps, for the final weights. Throws ImpossibleSequence.
template <Trellis T, class Number = typename T::Number>
double forward(const T& trellis, Workspace<Number>& workspace) {
  const std::size_t length = trellis.length();
  StepTable<Number>& alpha = workspace.table;
  alpha.reshape(trellis);
  workspace.scales.resize(length + 1);

  Scaling<Number> scaling;
  trellis.initial(alpha[0]);
  for (std::size_t step = 0; step < length; ++step) {
    if (step > 0) trellis.forward(step, alpha[step - 1], alpha[step]);
    workspace.scales[step] = scaling.weigh(step, alpha[step], trellis.emissions(step));
  }

  const std::span<Number> ending = workspace.first_buffer.take(alpha[length - 1].size());
  trellis.final(ending);
  workspace.scales[length] = scaling.weigh(length - 1, ending, alpha[length - 1]);
  return scaling.logarithm();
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
