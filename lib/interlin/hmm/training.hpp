#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "interlin/hmm/em.hpp"
#include "interlin/options/option.hpp"

// How a whole model is trained and judged, whatever its states emit.

namespace interlin::hmm {

/// How well a model explains some data, with the criteria for choosing its size (lower is better).
struct Fit {
  double log_likelihood = 0;
  std::size_t parameters = 0;
  std::size_t observations = 0;

  double aic() const { return 2.0 * parameters - 2 * log_likelihood; }
  double bic() const {
    return parameters * std::log(std::max<double>(observations, 1)) - 2 * log_likelihood;
  }
};

template <class Model>
struct Trained {
  Model model;
  Fit fit;
  /// The log-likelihood before each update of the run that was kept; empty after counting.
  std::vector<double> history = {};
};

/// What is not set is chosen to suit what is. `Estimation` says how counts become parameters.
template <class Estimation>
struct TrainingOptions {
  static constexpr std::size_t default_iterations = 1000;
  static constexpr double default_tolerance = 1e-7;

  /// The most updates of one run. Set without a tolerance or a least gain, it is their exact
  /// number.
  std::optional<std::size_t> iterations = {};
  /// A run ends when an update raises the log-likelihood by less than this share of it. For numbers
  /// that would depend on their unit, so there it is a gain for each row.
  std::optional<double> tolerance = {};
  /// The number of whole runs, of which the likeliest is kept. By default there is one. It starts
  /// at the best of many short ones, unless it has a start or the number of updates is exact.
  std::optional<std::size_t> restarts = {};
  /// Whether the first run begins at the tables given. The others begin at random, with their
  /// zeros.
  bool from_start = true;
  std::uint64_t seed = 1;
  Estimation estimation = {};
  /// In place of the tolerance: a run ends when an update gains less than this.
  std::optional<double> least_gain = {};

  /// The same for another kind of model.
  template <class Other>
  TrainingOptions<Other> with(Other other) const {
    return {iterations, tolerance, restarts, from_start, seed, std::move(other), least_gain};
  }
};

template <class Estimation>
OptionTable table_of(TrainingOptions<Estimation>& options) {
  using namespace option;
  return {integer("iterations", "N", options.iterations, {0},
                  "make exactly N updates; with a tolerance, at most N (default: until converged, "
                  "at most " +
                      std::to_string(options.default_iterations) + ")"),
          real("tolerance", "X", options.tolerance, {0, 1},
               "stop when an update raises the log-likelihood by less than this share; for "
               "numbers, by less than this for each row (default: 1e-07)"),
          integer("restarts", "N", options.restarts, {1},
                  "make N whole runs and keep the likeliest (default: one, from the best of many "
                  "short ones)"),
          integer("seed", "S", options.seed, {0}, "the seed of the random starts")};
}

template <class Options>
bool has_exact_updates(const Options& options) {
  return options.iterations && !options.tolerance && !options.least_gain;
}

template <class Options>
EmOptions em_options(const Options& options) {
  EmOptions em;
  em.iterations = options.iterations.value_or(Options::default_iterations);
  em.name = "Baum-Welch";
  if (options.least_gain) {
    em.least_gain = *options.least_gain;
  } else if (!has_exact_updates(options)) {
    em.tolerance = options.tolerance.value_or(Options::default_tolerance);
  }
  return em;
}

/// How many starts to search among. Whoever allows few updates wants a quick answer.
template <class Options>
std::size_t searched_starts(const Options& options, std::size_t most) {
  if (options.restarts || has_exact_updates(options)) return 1;
  return std::clamp<std::size_t>(em_options(options).iterations / 4, 1, most);
}

}  // namespace interlin::hmm
