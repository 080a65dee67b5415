#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "interlin/error.hpp"

namespace interlin::hmm {

/// A state's index within one step of a trellis.
using State = std::uint32_t;

/// A cheap view of one sequence under one model, and all that the algorithms ask of either.
///
/// The weight of a path s₀ … sₙ is
///
///     initial[s₀] · e₀[s₀] · A₁(s₀, s₁) · e₁[s₁] · … · Aₙ(sₙ₋₁, sₙ) · eₙ[sₙ] · final[sₙ]
///
/// Weights are finite and not negative, and need not sum to 1. A model never shows its matrices
/// A: it only carries a vector across one of them, in whatever way suits their structure.
template <class T>
concept SearchableTrellis =
    requires(const T& trellis, std::size_t step, std::span<const typename T::Number> in,
             std::span<typename T::Number> out, std::span<State> from) {
      // The number of steps, at least 1, and the number of states at each.
      { trellis.length() } -> std::convertible_to<std::size_t>;
      { trellis.width(step) } -> std::convertible_to<std::size_t>;

      // Write the weight of starting in each state of the first step, and of ending in the last.
      trellis.initial(out);
      trellis.final(out);

      // e at `step`, one weight per state. It need only stay valid until the next such call.
      { trellis.emissions(step) } -> std::convertible_to<std::span<const typename T::Number>>;

      // The way across A at `step`, which leads from step - 1 to `step`:
      trellis.best_predecessors(step, in, out, from);  // out[j] = max_i in[i] · A(i, j), at from[j]
    };

/// That much is enough for Viterbi. The other algorithms need two more ways across.
template <class T>
concept Trellis = SearchableTrellis<T> && requires(const T& trellis, std::size_t step,
                                                   std::span<const typename T::Number> in,
                                                   std::span<typename T::Number> out) {
  trellis.forward(step, in, out);   // out[j] = Σ_i in[i] · A(i, j)
  trellis.backward(step, in, out);  // out[i] = Σ_j A(i, j) · in[j]
};

/// A trellis that can add up how often its transitions are expected to be taken. The posterior of
/// going from i to j at `step` is before[i] · A(i, j) · after[j], and is never stored.
template <class T, class Counts>
concept CountingTrellis = Trellis<T> && requires(const T& trellis, std::size_t step, Counts& counts,
                                                 std::span<const typename T::Number> before,
                                                 std::span<const typename T::Number> after) {
  trellis.count_transitions(step, before, after, counts);
};

/// A counting trellis whose steps are all alike may ask for several at once. `before` and `after`
/// then hold the rows of that many steps end to end, or of just one.
template <class T>
concept CountsStepsTogether = requires(const T& trellis) {
  { trellis.steps_at_once() } -> std::convertible_to<std::size_t>;
};

/// No path through a trellis has any weight.
class ImpossibleSequence : public Error {
 public:
  explicit ImpossibleSequence(std::size_t step)
      : Error("no path of the model reaches step " + std::to_string(step + 1)), step_(step) {}

  /// The first step, counted from 0, that no path gets through.
  std::size_t step() const { return step_; }

 private:
  std::size_t step_;
};

}  // namespace interlin::hmm
