#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <span>

#include "interlin/hmm/scaling.hpp"
#include "interlin/hmm/trellis.hpp"
#include "interlin/hmm/workspace.hpp"

namespace interlin::hmm {

/// The backward algorithm on its own. Returns the log-likelihood, and leaves β in
/// `workspace.table`: the true β of a step is its row times the product of `workspace.scales` from
/// that step on. Throws ImpossibleSequence.
template <Trellis T, class Number = typename T::Number>
double backward(const T& trellis, Workspace<Number>& workspace) {
  const std::size_t length = trellis.length();
  StepTable<Number>& beta = workspace.table;
  beta.reshape(trellis);
  workspace.scales.resize(length);

  Scaling<Number> scaling;
  std::span<Number> after;
  trellis.final(beta[length - 1]);
  for (std::size_t step = length; step-- > 0;) {
    if (step + 1 < length) trellis.backward(step + 1, after, beta[step]);
    after = workspace.first_buffer.take(beta[step].size());
    std::ranges::fill(after, Number{1});
    workspace.scales[step] = scaling.weigh(step, beta[step], after);
    std::ranges::transform(beta[step], std::span<const Number>(trellis.emissions(step)),
                           after.begin(), std::multiplies{});
  }

  const std::span<Number> start = workspace.second_buffer.take(after.size());
  trellis.initial(start);
  scaling.weigh(0, start, after);
  return scaling.logarithm();
}

}  // namespace interlin::hmm
