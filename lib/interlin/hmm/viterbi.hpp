#pragma once

#include <cstddef>
#include <span>

#include "interlin/hmm/scaling.hpp"
#include "interlin/hmm/trellis.hpp"
#include "interlin/hmm/workspace.hpp"
#include "interlin/kernels/ties.hpp"

namespace interlin::hmm {

/// The Viterbi algorithm. Returns the logarithm of the best path's weight, and leaves that path in
/// `workspace.path`. δ is left in `workspace.table`, scaled as `forward` scales α, and ψ in
/// `workspace.predecessors`, from step 1 on. Of tied states the first is taken. Throws
/// ImpossibleSequence.
template <SearchableTrellis T, class Number = typename T::Number>
double viterbi(const T& trellis, Workspace<Number>& workspace) {
  const std::size_t length = trellis.length();
  StepTable<Number>& delta = workspace.table;
  StepTable<State>& psi = workspace.predecessors;
  delta.reshape(trellis);
  psi.reshape(trellis);
  workspace.scales.resize(length);

  Scaling<Number> scaling;
  trellis.initial(delta[0]);
  for (std::size_t step = 0; step < length; ++step) {
    if (step > 0) trellis.best_predecessors(step, delta[step - 1], delta[step], psi[step]);
    workspace.scales[step] = scaling.weigh(step, delta[step], trellis.emissions(step));
  }

  const std::size_t last = length - 1;
  const std::span<Number> ending = workspace.first_buffer.take(delta[last].size());
  trellis.final(ending);
  scaling.weigh(last, ending, delta[last]);
  const std::size_t best = kernels::first_heaviest<Number>(ending);
  scaling.multiply(ending[best]);

  std::vector<State>& path = workspace.path;
  path.resize(length);
  path[last] = static_cast<State>(best);
  for (std::size_t step = last; step > 0; --step) path[step - 1] = psi[step][path[step]];
  return scaling.logarithm();
}

}  // namespace interlin::hmm
