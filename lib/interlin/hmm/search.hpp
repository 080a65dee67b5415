#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "interlin/execution/execution.hpp"
#include "interlin/execution/parallel.hpp"
#include "interlin/options/number.hpp"

namespace interlin::hmm {

/// Finds where EM should start, by many short runs: each round keeps the likeliest third of them,
/// and gives those three times the updates. `draw(number)` makes a start, and `improve(model,
/// updates, execution)` trains one and returns its log-likelihood. Both run on many threads.
template <class Draw, class Improve>
auto search_starts(std::size_t count, Draw draw, Improve improve, const Execution& execution) {
  struct Run {
    std::optional<decltype(draw(count))> model;
    double likelihood = 0;
  };
  if (count <= 1) return draw(0);
  std::vector<Run> runs(count);
  for (std::size_t updates = 10; runs.size() > 1; updates *= 3) {
    execution.progress->begin("Trying " + std::to_string(runs.size()) + " starts", runs.size());
    map_in_order<bool>(
        execution.threads, runs.size(),
        [&](std::size_t number, bool&) {
          auto& [model, likelihood] = runs[number];
          if (!model) model = draw(number);
          likelihood = improve(*model, updates, Execution{.threads = 1});
        },
        [&](std::size_t, bool&) { execution.progress->advance(1); });

    // Runs that have met are one, and the first of them stays, whatever the last digits say.
    std::vector<Run> distinct;
    for (Run& run : runs) {
      const auto has_met = [&](const Run& kept) {
        return std::abs(kept.likelihood - run.likelihood) < 1e-3;
      };
      if (std::ranges::none_of(distinct, has_met)) distinct.push_back(std::move(run));
    }
    std::ranges::stable_sort(distinct, std::greater{}, &Run::likelihood);
    distinct.resize(std::min(distinct.size(), (runs.size() + 2) / 3));
    runs = std::move(distinct);
  }
  return std::move(runs.front().model).value();  // NOLINT(bugprone-unchecked-optional-access)
}

/// The likeliest result of `run(number)`, for each number below `count`.
template <class Run>
auto best_of_runs(std::size_t count, Run run, Progress& progress) {
  const auto noted = [&](std::size_t number) {
    auto trained = run(number);
    progress.note("Run " + std::to_string(number + 1) + ": log-likelihood " +
                  digits_of(trained.fit.log_likelihood) + " after " +
                  std::to_string(trained.history.size()) + " updates");
    return trained;
  };
  auto best = noted(0);
  for (std::size_t number = 1; number < count; ++number) {
    auto trained = noted(number);
    const double to_beat = best.fit.log_likelihood;
    if (trained.fit.log_likelihood > to_beat + 1e-12 * std::abs(to_beat)) best = std::move(trained);
  }
  return best;
}

}  // namespace interlin::hmm
