#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <ranges>
#include <span>
#include <type_traits>
#include <vector>

#include "interlin/hmm/em.hpp"
#include "interlin/hmm/exact.hpp"
#include "interlin/hmm/posteriors.hpp"
#include "interlin/kernels/aligned_vector.hpp"

namespace interlin::hmm {

/// A model whose expected counts fit one flat array, laid out as it likes. Its trellises add to
/// that array through `count_transitions`, and through `count_states(step, posteriors, counts)`.
template <class M, class Sequence>
concept TrainableModel =
    requires(M& model, const Sequence& sequence, std::span<typename M::Number> counts,
             std::span<const typename M::Number> posteriors, std::span<const double> totals) {
      { model.count_size() } -> std::convertible_to<std::size_t>;
      { model.trellis(sequence) } -> CountingTrellis<std::span<typename M::Number>>;
      model.trellis(sequence).count_states(std::size_t{0}, posteriors, counts);
      model.update(totals);
    };

/// A trainable model and a list of sequences, as a problem for the EM driver.
template <class Model, std::ranges::random_access_range Sequences>
  requires TrainableModel<Model, std::ranges::range_value_t<Sequences>>
class BaumWelch {
  using Number = typename Model::Number;

 public:
  struct Scratch {
    std::conditional_t<std::same_as<Number, double>, ExactWorkspace, Workspace<Number>> workspace;
    Workspace<Number> partner;
    kernels::AlignedVector<Number> counts;
  };

  BaumWelch(Model& model, const Sequences& sequences)
      : model_(model), sequences_(sequences), totals_(model.count_size()) {
    // A chunk does enough work to pay for clearing and adding up its counts.
    const std::size_t chunk_steps = std::max<std::size_t>(4096, totals_.size() / 16);
    std::size_t steps = 0;
    for (std::size_t index = 0; index < std::size(sequences); ++index) {
      steps += model.trellis(sequences[index]).length();
      if (steps < chunk_steps && index + 1 < std::size(sequences)) continue;
      chunk_starts_.push_back(index + 1);
      steps = 0;
    }
  }

  std::size_t chunk_count() const { return chunk_starts_.size() - 1; }

  double expect(std::size_t chunk, Scratch& scratch) const {
    scratch.counts.assign(totals_.size(), 0);
    std::span<Number> counts = scratch.counts;
    double likelihood = 0;
    const std::size_t end = chunk_starts_[chunk + 1];
    for (std::size_t index = chunk_starts_[chunk]; index < end; ++index) {
      const auto trellis = model_.trellis(sequences_[index]);
      if (const auto both =
              index + 1 < end ? count_two(trellis, index + 1, scratch) : std::nullopt) {
        likelihood += *both;
        ++index;
      } else {
        likelihood += count_posteriors(trellis, scratch.workspace, counts);
        count_states(trellis, scratch.workspace, counts);
      }
    }
    return likelihood;
  }

  void collect(const Scratch& scratch) {
    std::ranges::transform(totals_, scratch.counts, totals_.begin(), std::plus{});
  }

  void share(Cluster& cluster) { cluster.sum(totals_); }

  void maximise() {
    model_.update(totals_);
    std::ranges::fill(totals_, 0.0);
  }

 private:
  static void count_states(const auto& trellis, const Workspace<Number>& workspace,
                           std::span<Number> counts) {
    for (std::size_t step = 0; step < trellis.length(); ++step)
      trellis.count_states(step, workspace.table[step], counts);
  }

  /// Counts a sequence together with the `next`, and returns their log-likelihood. Does nothing if
  /// that one is too long to hold beside it, or they need the care that `count_posteriors` takes.
  template <class T>
  std::optional<double> count_two(const T& first, std::size_t next, Scratch& scratch) const {
    if constexpr (RunsInPairs<T> && !HasWideEmissions<T>) {
      const T second = model_.trellis(sequences_[next]);
      if (second.length() * second.width(0) > most_paired_cells) return std::nullopt;
      const auto likelihood = detail::unless_underflow(
          first, [&] { return forward(first, scratch.workspace, second, scratch.partner); });
      if (!likelihood) return std::nullopt;
      std::span<Number> counts = scratch.counts;
      const auto count = [&](const T& trellis, Workspace<Number>& workspace) {
        smooth(trellis, workspace, transition_counter(trellis, workspace, counts));
        count_states(trellis, workspace, counts);
      };
      count(first, scratch.workspace);
      count(second, scratch.partner);
      return likelihood;
    } else {
      return std::nullopt;
    }
  }

  static constexpr std::size_t most_paired_cells = 1 << 15;

  Model& model_;
  const Sequences& sequences_;
  std::vector<std::size_t> chunk_starts_{0};
  std::vector<double> totals_;
};

/// Trains `model` in place. Returns the log-likelihood before each update.
template <class Model, class Sequences>
std::vector<double> baum_welch(Model& model, const Sequences& sequences, const EmOptions& options,
                               const Execution& execution = {}) {
  BaumWelch<Model, Sequences> problem(model, sequences);
  return run_em(problem, options, execution);
}

}  // namespace interlin::hmm
