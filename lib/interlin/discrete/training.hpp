#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "interlin/discrete/estimation.hpp"
#include "interlin/discrete/inference.hpp"

namespace interlin::discrete {

/// What is not set is chosen to suit what is.
struct TrainingOptions {
  static constexpr std::size_t default_iterations = 1000;
  static constexpr double default_tolerance = 1e-7;

  /// The most updates of one run. Set without a tolerance or a least gain, it is their exact
  /// number.
  std::optional<std::size_t> iterations = {};
  /// A run ends when an update raises the log-likelihood by less than this share of it.
  std::optional<double> tolerance = {};
  /// The number of whole runs, of which the likeliest is kept. By default there is one. It starts
  /// at the best of many short ones, unless `from_start` is set or the number of updates is exact.
  std::optional<std::size_t> restarts = {};
  /// Whether the first run begins at the model given. The others begin at random, with its zeros.
  bool from_start = true;
  std::uint64_t seed = 1;
  EstimationOptions estimation = {};
  /// In place of the tolerance: a run ends when an update gains less than this.
  std::optional<double> least_gain = {};
};

struct Trained {
  Model model;
  Fit fit;
  /// The log-likelihood before each update of the run that was kept; empty after counting.
  std::vector<double> history = {};
};

/// Estimates a model of the shape of `start`: by counting if every step is labelled, and otherwise
/// by Baum-Welch over the paths that agree with the labels. Throws BadSequence for a sequence that
/// is empty, does not fit, or is impossible under `start`.
Trained train(const Model& start, std::span<const Sequence> sequences,
              const TrainingOptions& options = {}, const Execution& execution = {});

}  // namespace interlin::discrete
