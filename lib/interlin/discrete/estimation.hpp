#pragma once

#include <span>
#include <vector>

#include "interlin/discrete/parameters.hpp"
#include "interlin/discrete/sequence.hpp"

namespace interlin::discrete {

struct EstimationOptions {
  /// Added to the count of everything that is not ruled out.
  double pseudo_count = 0;
  /// Tables that keep their starting values.
  bool fix_initial = false;
  bool fix_transition = false;
  bool fix_emission = false;
  /// Empty, or more to add to each count of a table: a Dirichlet prior's concentration, less 1.
  std::vector<double> initial_prior = {};
  std::vector<double> transition_prior = {};
  std::vector<double> emission_prior = {};
};

/// Adds such a prior. No count falls below 0.
void add_prior(std::span<double> counts, std::span<const double> prior);

/// How often the labels show each start, transition and emission, in tables shaped like those of
/// `model`. What has an unlabelled end is not counted. The sequences must fit the model.
Parameters count_labels(const Parameters& model, std::span<const Sequence> sequences);

/// Turns counts into probabilities. What is 0 in `start` stays 0, and a row in which nothing was
/// seen is shared evenly among the rest.
Parameters estimate(Parameters counts, const Parameters& start, const EstimationOptions& options);

}  // namespace interlin::discrete
