#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

#include "interlin/hmm/trellis.hpp"
#include "interlin/hmm/workspace.hpp"
#include "interlin/kernels/wide.hpp"

namespace interlin::hmm {

using kernels::Wide;

/// A trellis whose emissions may lie too far apart for doubles. It tells when they do.
template <class T>
concept HasWideEmissions = requires(const T& trellis, std::size_t step, std::span<Wide> out) {
  { trellis.has_underflowed() } -> std::convertible_to<bool>;
  trellis.wide_emissions(step, out);
};

struct WideningBuffers {
  StepBuffer<double> in;
  StepBuffer<double> out;
  StepBuffer<State> from;
  StepBuffer<Wide> emissions;
};

/// A trellis of doubles seen as one of Wide numbers, in which no state is ever lost to underflow.
/// A vector crosses the model's own step once for each band of magnitudes that it holds.
template <Trellis T>
  requires std::same_as<typename T::Number, double>
class Widened {
 public:
  using Number = Wide;

  Widened(const T& trellis, WideningBuffers& buffers) : trellis_(trellis), buffers_(buffers) {}

  std::size_t length() const { return trellis_.length(); }
  std::size_t width(std::size_t step) const { return trellis_.width(step); }

  void initial(std::span<Wide> out) const {
    const std::span<double> weights = buffers_.out.take(out.size());
    trellis_.initial(weights);
    std::ranges::copy(weights, out.begin());
  }
  void final(std::span<Wide> out) const {
    const std::span<double> weights = buffers_.out.take(out.size());
    trellis_.final(weights);
    std::ranges::copy(weights, out.begin());
  }
  std::span<const Wide> emissions(std::size_t step) const {
    const std::span<Wide> weights = buffers_.emissions.take(width(step));
    if constexpr (HasWideEmissions<T>) {
      trellis_.wide_emissions(step, weights);
    } else {
      std::ranges::copy(std::span<const double>(trellis_.emissions(step)), weights.begin());
    }
    return weights;
  }

  void forward(std::size_t step, std::span<const Wide> in, std::span<Wide> out) const {
    sum_bands(in, out, [&](auto part, auto sums) { trellis_.forward(step, part, sums); });
  }
  void backward(std::size_t step, std::span<const Wide> in, std::span<Wide> out) const {
    sum_bands(in, out, [&](auto part, auto sums) { trellis_.backward(step, part, sums); });
  }

  void best_predecessors(std::size_t step, std::span<const Wide> in, std::span<Wide> out,
                         std::span<State> from) const {
    const std::span<double> best = buffers_.out.take(out.size());
    const std::span<State> best_from = buffers_.from.take(out.size());
    std::ranges::fill(out, Wide());
    std::ranges::fill(from, 0);
    for_each_band(in, [&](std::span<const double> part, std::int64_t band) {
      trellis_.best_predecessors(step, part, best, best_from);
      for (std::size_t j = 0; j < out.size(); ++j) {
        if (Wide(best[j], band) <= out[j]) continue;
        out[j] = Wide(best[j], band);
        from[j] = best_from[j];
      }
    });
  }

  template <class Counts>
  void count_transitions(std::size_t step, std::span<const Wide> before,
                         std::span<const Wide> after, Counts& counts) const {
    const std::span<double> scaled = buffers_.out.take(after.size());
    for_each_band(before, [&](std::span<const double> part, std::int64_t band) {
      // A posterior is at most 1, so a factor that overflows only ever meets a weight of 0.
      std::ranges::transform(after, scaled.begin(), [&](Wide weight) {
        return std::min(static_cast<double>(weight * Wide(1, band)),
                        std::numeric_limits<double>::max());
      });
      trellis_.count_transitions(step, part, std::span<const double>(scaled), counts);
    });
  }

 private:
  /// Calls `visit(part, band)` so that `values` is the sum of all part · 2^(256 · band). What is
  /// not 0 in a part is far above 1, so that its product with any normal double is normal.
  template <class Visit>
  void for_each_band(std::span<const Wide> values, Visit visit) const {
    const std::span<double> part = buffers_.in.take(values.size());
    for (std::int64_t band = std::ranges::max(values).band(); band != Wide::band_of_zero;) {
      std::int64_t next = Wide::band_of_zero;
      for (std::size_t i = 0; i < values.size(); ++i) {
        part[i] = values[i].band() == band ? values[i].mantissa() * Wide::band_factor : 0;
        if (values[i].band() < band) next = std::max(next, values[i].band());
      }
      visit(std::span<const double>(part), band - 1);
      band = next;
    }
  }

  template <class Step>
  void sum_bands(std::span<const Wide> in, std::span<Wide> out, Step step) const {
    const std::span<double> sums = buffers_.out.take(out.size());
    std::ranges::fill(out, Wide());
    for_each_band(in, [&](std::span<const double> part, std::int64_t band) {
      step(part, sums);
      for (std::size_t j = 0; j < out.size(); ++j) out[j] += Wide(sums[j], band);
    });
  }

  const T& trellis_;
  WideningBuffers& buffers_;
};

}  // namespace interlin::hmm
