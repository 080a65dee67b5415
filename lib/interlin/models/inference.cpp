#include "interlin/models/inference.hpp"

#include <type_traits>

#include "interlin/execution/parallel.hpp"

namespace interlin::models {
namespace {

using discrete::Sequence;
using discrete::Workspace;
using Names = std::vector<std::string>;
using Numbers = std::vector<double>;
using Paths = std::vector<ScoredPath>;

class OverSymbols : public Inference {
 public:
  OverSymbols(const discrete::Model& model, std::span<const Sequence> sequences,
              Workspace* workspace)
      : model_(model), sequences_(sequences), workspace_(workspace) {}

  const Names& states() const override { return model_.parameters().states; }
  const Names& outcomes() const override { return model_.parameters().symbols; }

  Numbers log_likelihoods(const Execution& execution) const override {
    return of_each<double>([](auto&... given) { return discrete::log_likelihood(given...); },
                           execution);
  }
  hmm::Fit evaluate(const Execution& execution) const override {
    return discrete::evaluate(model_, sequences_, execution);
  }
  Paths viterbi(const Execution& execution) const override {
    return of_each<ScoredPath>(discrete::viterbi, execution);
  }
  Paths posterior_paths(const Execution& execution) const override {
    return of_each<ScoredPath>(discrete::posterior_path, execution);
  }
  std::vector<Paths> best_paths(std::size_t count, const Execution& execution) const override {
    return of_each<Paths>(
        [&](auto& model, auto& sequence, Workspace& workspace) {
          return discrete::best_paths(model, sequence, count, workspace);
        },
        execution);
  }
  Numbers posteriors(const Execution& execution) const override {
    return of_each<double>(discrete::posteriors, execution);
  }
  Numbers predict_next(const Execution& execution) const override {
    return of_each<double>(discrete::next_symbol, execution);
  }
  std::vector<discrete::Tables> tables(const Execution& execution) const override {
    return of_each<discrete::Tables>(discrete::tables, execution);
  }

 private:
  /// `compute(model, sequence, workspace)` gives an item, or a row of them.
  template <class Item, class Compute>
  std::vector<Item> of_each(Compute compute, const Execution& execution) const {
    const auto result_of = [&](std::size_t index, Workspace& workspace) {
      return discrete::in_sequence(index,
                                   [&] { return compute(model_, sequences_[index], workspace); });
    };
    using Result = std::invoke_result_t<decltype(result_of), std::size_t, Workspace&>;
    std::vector<Item> all;
    const auto collect = [&](Result result) {
      if constexpr (std::is_same_v<Result, Item>) {
        all.push_back(std::move(result));
      } else {
        all.insert(all.end(), result.begin(), result.end());
      }
    };
    if (workspace_ != nullptr) {
      for (std::size_t index = 0; index < sequences_.size(); ++index)
        collect(result_of(index, *workspace_));
      return all;
    }
    struct Task {
      Workspace workspace;
      Result result;
    };
    execution.progress->begin("Sequences", sequences_.size());
    map_in_order<Task>(
        execution.threads, sequences_.size(),
        [&](std::size_t index, Task& task) { task.result = result_of(index, task.workspace); },
        [&](std::size_t, Task& task) {
          collect(std::move(task.result));
          execution.progress->advance(1);
        });
    return all;
  }

  const discrete::Model& model_;
  std::span<const Sequence> sequences_;
  Workspace* workspace_;
};

class OverNumbers : public Inference {
 public:
  OverNumbers(const numeric::Model& model, const numeric::Series& series)
      : model_(model), series_(series) {}

  const Names& states() const override { return model_.parameters().states; }
  const Names& outcomes() const override { return states(); }

  Numbers log_likelihoods(const Execution& execution) const override {
    return numeric::log_likelihoods(model_, series_, execution);
  }
  hmm::Fit evaluate(const Execution& execution) const override {
    return numeric::evaluate(model_, series_, execution);
  }
  Paths viterbi(const Execution& execution) const override {
    return numeric::viterbi(model_, series_, execution);
  }
  Paths posterior_paths(const Execution& execution) const override {
    return numeric::posterior_paths(model_, series_, execution);
  }
  std::vector<Paths> best_paths(std::size_t count, const Execution& execution) const override {
    return numeric::best_paths(model_, series_, count, execution);
  }
  Numbers posteriors(const Execution& execution) const override {
    return numeric::posteriors(model_, series_, execution);
  }
  Numbers predict_next(const Execution& execution) const override {
    return numeric::next_states(model_, series_, execution);
  }
  std::vector<discrete::Tables> tables(const Execution& execution) const override {
    const Numbers gamma = posteriors(execution);
    std::vector<discrete::Tables> all;
    for (auto cell = gamma.begin(); const std::size_t length : series_.sequence_lengths()) {
      const auto first = std::exchange(cell, cell + length * model_.states());
      all.emplace_back().gamma.assign(first, cell);
    }
    return all;
  }

 private:
  const numeric::Model& model_;
  const numeric::Series& series_;
};

}  // namespace

std::unique_ptr<Inference> infer(const discrete::Model& model, std::span<const Sequence> sequences,
                                 Workspace* workspace) {
  return std::make_unique<OverSymbols>(model, sequences, workspace);
}

std::unique_ptr<Inference> infer(const numeric::Model& model, const numeric::Series& series) {
  return std::make_unique<OverNumbers>(model, series);
}

}  // namespace interlin::models
