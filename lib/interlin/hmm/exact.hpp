#pragma once

#include <algorithm>
#include <cfenv>
#include <cstddef>
#include <optional>

#include "interlin/hmm/posteriors.hpp"
#include "interlin/hmm/viterbi.hpp"
#include "interlin/hmm/widened.hpp"

// Scaling keeps a step's sum in range, but a state can still fall 1e308 times behind the others,
// become 0, and be missed when later steps favour it. These overloads notice any underflow, and
// then run the same algorithm again on Wide numbers.

namespace interlin::hmm {

/// A workspace for trellises of doubles that makes the algorithms immune to underflow. They leave
/// γ in `table` and the best path in `path`; the other members are not to be relied on.
struct ExactWorkspace : Workspace<double> {
  Workspace<Wide> wide;
  WideningBuffers buffers;
};

namespace detail {

/// What `recursion` returns, unless a number underflowed or the sequence seemed impossible.
template <Trellis T, class Recursion>
std::optional<double> unless_underflow([[maybe_unused]] const T& trellis, Recursion recursion) {
  if constexpr (HasWideEmissions<T>) {
    if (trellis.has_underflowed()) return std::nullopt;
  }
  if (std::fetestexcept(FE_UNDERFLOW) != 0) std::feclearexcept(FE_UNDERFLOW);
  try {
    const double result = recursion();
    if (std::fetestexcept(FE_UNDERFLOW) == 0) return result;
    return std::nullopt;
  } catch (const ImpossibleSequence&) {
    return std::nullopt;
  }
}

/// Forward-backward. `hook_for(trellis, workspace)` gives the `on_transition` for the trellis that
/// is used, plain or widened.
template <Trellis T, class HookFor>
double exact_posteriors(const T& trellis, ExactWorkspace& workspace, HookFor hook_for) {
  // Once α is whole, whatever underflows in β is a posterior too small to matter.
  if (const auto likelihood =
          unless_underflow(trellis, [&] { return forward(trellis, workspace); })) {
    smooth(trellis, workspace, hook_for(trellis, workspace));
    return *likelihood;
  }
  const Widened widened(trellis, workspace.buffers);
  const double likelihood = posteriors(widened, workspace.wide, hook_for(widened, workspace.wide));
  workspace.table.reshape(trellis);
  for (std::size_t step = 0; step < trellis.length(); ++step) {
    std::ranges::transform(workspace.wide.table[step], workspace.table[step].begin(),
                           [](Wide posterior) { return static_cast<double>(posterior); });
  }
  return likelihood;
}

}  // namespace detail

template <Trellis T>
double log_likelihood(const T& trellis, ExactWorkspace& workspace) {
  const auto likelihood =
      detail::unless_underflow(trellis, [&] { return forward(trellis, workspace); });
  if (likelihood) return *likelihood;
  return log_likelihood(Widened(trellis, workspace.buffers), workspace.wide);
}

template <Trellis T>
double viterbi(const T& trellis, ExactWorkspace& workspace) {
  Workspace<double>& plain = workspace;
  const auto weight = detail::unless_underflow(trellis, [&] { return viterbi(trellis, plain); });
  if (weight) return *weight;
  const double wide_weight = viterbi(Widened(trellis, workspace.buffers), workspace.wide);
  workspace.path = workspace.wide.path;
  return wide_weight;
}

template <Trellis T>
double posteriors(const T& trellis, ExactWorkspace& workspace) {
  return detail::exact_posteriors(trellis, workspace,
                                  [](const auto&...) { return [](std::size_t, auto, auto) {}; });
}

template <class Counts, CountingTrellis<Counts> T>
double count_posteriors(const T& trellis, ExactWorkspace& workspace, Counts& counts) {
  return detail::exact_posteriors(trellis, workspace, [&](const auto& used, auto& memory) {
    return transition_counter(used, memory, counts);
  });
}

}  // namespace interlin::hmm
