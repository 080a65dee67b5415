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
#include "interlin/hmm/side_by_side.hpp"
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

/// A model whose steps all have one matrix of doubles is trained on many sequences at once. It says
/// so, or gives null, and tells where its counts have that matrix.
template <class M>
concept HasOneMatrix = requires(const M& model, std::span<double> counts) {
  { model.only_matrix() } -> std::convertible_to<const DenseTransitions<double>*>;
  { model.matrix_counts(counts) } -> std::convertible_to<std::span<double>>;
};

/// A trainable model and a list of sequences, as a problem for the EM driver.
template <class Model, std::ranges::random_access_range Sequences>
  requires TrainableModel<Model, std::ranges::range_value_t<Sequences>>
class BaumWelch {
  using Number = typename Model::Number;

 public:
  struct Scratch {
    std::conditional_t<std::same_as<Number, double>, ExactWorkspace, Workspace<Number>> workspace;
    SideBySide side_by_side;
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
    if constexpr (HasOneMatrix<Model>) {
      if (const auto likelihood = count_side_by_side(chunk, scratch)) return *likelihood;
    }
    double likelihood = 0;
    for (std::size_t index = chunk_starts_[chunk]; index < chunk_starts_[chunk + 1]; ++index) {
      const auto trellis = model_.trellis(sequences_[index]);
      likelihood += count_posteriors(trellis, scratch.workspace, counts);
      for (std::size_t step = 0; step < trellis.length(); ++step)
        trellis.count_states(step, scratch.workspace.table[step], counts);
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
  std::optional<double> count_side_by_side(std::size_t chunk, Scratch& scratch) const {
    const DenseTransitions<double>* const matrix = model_.only_matrix();
    if (matrix == nullptr) return std::nullopt;
    using T = decltype(model_.trellis(sequences_[0]));
    std::vector<T> trellises;
    trellises.reserve(chunk_starts_[chunk + 1] - chunk_starts_[chunk]);
    for (std::size_t index = chunk_starts_[chunk]; index < chunk_starts_[chunk + 1]; ++index)
      trellises.push_back(model_.trellis(sequences_[index]));
    const std::span<double> counts = scratch.counts;
    const auto likelihood =
        scratch.side_by_side.template infer<T>(trellises, *matrix, model_.matrix_counts(counts));
    if (!likelihood) return std::nullopt;
    scratch.side_by_side.template for_each_step<T>(
        trellises,
        [counts](const T& trellis, std::size_t step, std::span<const double> posteriors) {
          trellis.count_states(step, posteriors, counts);
        });
    return likelihood;
  }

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
