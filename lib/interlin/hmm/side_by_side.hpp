#pragma once

#include <algorithm>
#include <array>
#include <cfenv>
#include <cstddef>
#include <optional>
#include <span>

#include "interlin/containers/small_count.hpp"
#include "interlin/hmm/dense_transitions.hpp"
#include "interlin/hmm/trellis.hpp"
#include "interlin/kernels/dense_lanes.hpp"

namespace interlin::hmm {

/// Forward-backward on a batch of trellises at once, in all the lanes of a vector. They must all
/// have the same transitions at every step. For one thread.
class SideBySide {
 public:
  /// Returns the log-likelihood of all, and adds their expected transitions to `counts` unless that
  /// is empty. Returns nothing, and counts nothing, for a batch that is better taken one by one:
  /// one of many states or very many steps, or one that needs the care of `exact.hpp`.
  template <Trellis T>
  std::optional<double> infer(std::span<const T> trellises,
                              const DenseTransitions<double>& transitions,
                              std::span<double> counts = {}) {
    const std::size_t states = transitions.states();
    std::size_t rows = 0;
    for (const T& trellis : trellises) rows += trellis.length();
    if (states > most_states || rows * states > most_cells) return std::nullopt;
    lanes_.reset(states, transitions.weights(), rows);

    if (std::fetestexcept(FE_UNDERFLOW) != 0) std::feclearexcept(FE_UNDERFLOW);
    with_small_count<unrolled_states>(states, [&](auto count) { lay_out(trellises, count); });
    lanes_.sweep();
    if (std::fetestexcept(FE_UNDERFLOW) != 0) return std::nullopt;
    const std::optional<double> likelihood = lanes_.combine();
    if (likelihood && !counts.empty()) lanes_.add_transitions(counts);
    return likelihood;
  }

  /// After `infer`, calls `visit(trellis, step, γ)` for all steps in their order.
  template <Trellis T, class Visit>
  void for_each_step(std::span<const T> trellises, Visit visit) {
    with_small_count<unrolled_states>(lanes_.states, [&](auto states) {
      // A row that is read just after it was put together must wait for its parts.
      constexpr std::size_t ahead = 32;
      std::array<double, ahead * most_states> rows;
      kernels::DenseLanes::Cursor cursor = lanes_.posteriors();
      for (const T& trellis : trellises) {
        for (std::size_t first = 0; first < trellis.length(); first += ahead) {
          const std::size_t count = std::min(ahead, trellis.length() - first);
          for (std::size_t row = 0; row < count; ++row, cursor.advance()) {
            for (std::size_t state = 0; state < states; ++state)
              rows[row * states + state] = cursor[state];
          }
          for (std::size_t row = 0; row < count; ++row)
            visit(trellis, first + row, std::span<const double>(&rows[row * states], states));
        }
      }
    });
  }

 private:
  /// More states fill the vectors themselves. A cell takes 24 bytes.
  static constexpr std::size_t most_states = 16;
  static constexpr std::size_t most_cells = std::size_t{1} << 21;

  static constexpr std::size_t unrolled_states = 6;

  template <class T>
  void lay_out(std::span<const T> trellises, auto states) {
    kernels::DenseLanes::Cursor cursor = lanes_.emissions();
    std::array<double, most_states> row;
    const auto multiply_by_row = [&] {
      for (std::size_t state = 0; state < states; ++state) cursor[state] *= row[state];
    };
    for (std::size_t first = 0; const T& trellis : trellises) {
      lanes_.start_sequence_at(first);
      first += trellis.length();
      for (std::size_t step = 0, end = trellis.length(); step < end; ++step, cursor.advance()) {
        const std::span<const double> weights = trellis.emissions(step);
        for (std::size_t state = 0; state < states; ++state) cursor[state] = weights[state];
        if (step == 0) {
          trellis.initial({row.data(), states});
          multiply_by_row();
        }
        if (step + 1 == end) {
          trellis.final({row.data(), states});
          multiply_by_row();
        }
      }
    }
  }

  kernels::DenseLanes lanes_;
};

}  // namespace interlin::hmm
