#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "interlin/hmm/trellis.hpp"
#include "interlin/kernels/ties.hpp"

namespace interlin::hmm {

/// The Viterbi step of a trellis that lists its arcs, as below.
template <class Sparse>
void best_arcs(const Sparse& trellis, std::size_t step, std::span<const float> before,
               std::span<float> after, std::span<State> origins) {
  std::ranges::fill(after, 0.0F);
  std::ranges::fill(origins, 0);
  trellis.for_each_arc(step, [&](std::size_t from, std::size_t to, float weight) {
    if (!kernels::outweighs(before[from] * weight, after[to])) return;
    after[to] = before[from] * weight;
    origins[to] = from;
  });
}

/// Gives a sparse trellis its three ways across a step, from one function that lists the arcs:
/// `for_each_arc(step, visit)` calls `visit(from, to, weight)`.
template <class Sparse>
class ArcSteps {
 public:
  using Number = float;

  void forward(std::size_t step, std::span<const float> before, std::span<float> after) const {
    std::ranges::fill(after, 0.0F);
    self().for_each_arc(step, [&](std::size_t from, std::size_t to, float weight) {
      after[to] += before[from] * weight;
    });
  }

  void backward(std::size_t step, std::span<const float> after, std::span<float> before) const {
    std::ranges::fill(before, 0.0F);
    self().for_each_arc(step, [&](std::size_t from, std::size_t to, float weight) {
      before[from] += weight * after[to];
    });
  }

  void best_predecessors(std::size_t step, std::span<const float> before, std::span<float> after,
                         std::span<State> origins) const {
    best_arcs(self(), step, before, after, origins);
  }

 private:
  friend Sparse;
  ArcSteps() = default;
  const Sparse& self() const { return static_cast<const Sparse&>(*this); }
};

}  // namespace interlin::hmm
