#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "interlin/hmm/forward.hpp"
#include "interlin/kernels/linear.hpp"

namespace interlin::hmm {

/// The second half of `posteriors`, which turns the α that `forward` left into γ.
template <Trellis T, class OnTransition, class Number = typename T::Number>
void smooth(const T& trellis, Workspace<Number>& workspace, OnTransition on_transition) {
  const auto fold_backward = kernels::linear<Number>()->fold_backward;
  StepTable<Number>& table = workspace.table;

  // β is scaled as α was, so that their product is γ. It overwrites α, row by row.
  std::size_t step = table.length() - 1;
  std::span<Number> beta = workspace.first_buffer.take(table[step].size());
  trellis.final(beta);
  const Number ending = 1 / workspace.scales[step + 1];
  for (Number& weight : beta) weight *= ending;

  for (;; --step) {
    const std::span<Number> after = workspace.second_buffer.take(beta.size());
    const std::span<const Number> emissions = trellis.emissions(step);
    fold_backward(table[step].data(), beta.data(), emissions.data(), 1 / workspace.scales[step],
                  after.data(), after.size());
    if (step == 0) return;

    on_transition(step, std::span<const Number>(table[step - 1]), std::span<const Number>(after));
    beta = workspace.first_buffer.take(table[step - 1].size());
    trellis.backward(step, after, beta);
  }
}

/// Forward-backward. Returns the log-likelihood, and leaves each state's posterior γ in
/// `workspace.table`. Throws ImpossibleSequence.
///
/// From the last step down to step 1 it calls `on_transition(step, before, after)`, where the
/// posterior ξ of going from i to j is before[i] · A(i, j) · after[j].
template <Trellis T, class OnTransition, class Number = typename T::Number>
double posteriors(const T& trellis, Workspace<Number>& workspace, OnTransition on_transition) {
  const double likelihood = forward(trellis, workspace);
  smooth(trellis, workspace, on_transition);
  return likelihood;
}

/// Forward-backward, for γ alone.
template <Trellis T>
double posteriors(const T& trellis, Workspace<typename T::Number>& workspace) {
  return posteriors(trellis, workspace, [](std::size_t, auto, auto) {});
}

/// The `on_transition` that adds the expected transitions to `counts`.
template <class Counts, CountingTrellis<Counts> T, class Number>
auto transition_counter(const T& trellis, Workspace<Number>& workspace, Counts& counts) {
  using Row = std::span<const Number>;
  std::size_t together = 1;
  if constexpr (CountsStepsTogether<T>) together = trellis.steps_at_once();
  const std::size_t size = together > 1 ? together * trellis.width(0) : 0;
  const std::span<Number> waiting = workspace.waiting_steps.take(2 * size);
  // The steps come from the last down to 1, so those past the last whole group come first.
  const std::size_t grouped = together > 1 ? (trellis.length() - 1) / together * together : 0;
  return [&trellis, &counts, waiting, size, grouped, filled = std::size_t{0}](
             std::size_t step, Row before, Row after) mutable {
    if (step > grouped) return trellis.count_transitions(step, before, after, counts);
    std::ranges::copy(before, waiting.begin() + filled);
    std::ranges::copy(after, waiting.begin() + size + filled);
    filled += before.size();
    if (filled < size) return;
    trellis.count_transitions(step, Row(waiting.first(size)), Row(waiting.last(size)), counts);
    filled = 0;
  };
}

/// Forward-backward that also adds the expected transitions to `counts`.
template <class Counts, CountingTrellis<Counts> T>
double count_posteriors(const T& trellis, Workspace<typename T::Number>& workspace,
                        Counts& counts) {
  return posteriors(trellis, workspace, transition_counter(trellis, workspace, counts));
}

}  // namespace interlin::hmm
