#pragma once

#include <vector>

#include "interlin/discrete/estimation.hpp"

namespace interlin::numeric {

/// How counts become parameters. A prior is empty, or has the shape of its table.
struct EstimationOptions {
  /// For the start and the transitions. Its `emission` members stand for a mixture's weights, or a
  /// multinomial's probabilities.
  discrete::EstimationOptions shares = {};
  bool fix_means = false;
  bool fix_covariances = false;

  /// Each mean is drawn to this one, as if that had been seen `mean_weights` times. A Poisson rate
  /// becomes (mean_prior + rate · rows) / (mean_weights + rows).
  std::vector<double> mean_prior = {};
  std::vector<double> mean_weights = {};
  /// Added to each sum of squares, and to the count that it is divided by.
  std::vector<double> scatter_prior = {};
  std::vector<double> scatter_weights = {};
  /// The least variance of each column. Empty: training takes it from the data's own scale.
  std::vector<double> variance_floors = {};
};

}  // namespace interlin::numeric
