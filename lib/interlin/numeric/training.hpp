#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "interlin/discrete/training.hpp"
#include "interlin/numeric/estimation.hpp"
#include "interlin/numeric/inference.hpp"

namespace interlin::numeric {

/// What is not set is chosen to suit what is.
struct TrainingOptions {
  static constexpr std::size_t default_iterations = discrete::TrainingOptions::default_iterations;
  static constexpr double default_tolerance = discrete::TrainingOptions::default_tolerance;

  /// The most updates of one run. Set without a tolerance or a least gain, it is their exact
  /// number.
  std::optional<std::size_t> iterations = {};
  /// A run ends when an update raises the log-likelihood by less than this for each row. A share of
  /// the log-likelihood would depend on the data's unit.
  std::optional<double> tolerance = {};
  /// In place of that: a run ends when an update gains less than this in all.
  std::optional<double> least_gain = {};
  /// The number of whole runs, of which the likeliest is kept. By default there is one. It starts
  /// at the best of many short ones, unless the means are given or the number of updates is exact.
  std::optional<std::size_t> restarts = {};
  std::uint64_t seed = 1;
  EstimationOptions estimation = {};
};

struct Trained {
  Model model;
  Fit fit;
  /// The log-likelihood before each update of the run that was kept.
  std::vector<double> history = {};
};

/// Baum-Welch. `start` gives the kind and the size of the model. Its tables that are empty are
/// drawn from the data, and zeros in its start and its transitions stay. Throws Error if they do
/// not fit.
Trained train(const Parameters& start, const Series& series, const TrainingOptions& options = {},
              const Execution& execution = {});

}  // namespace interlin::numeric
