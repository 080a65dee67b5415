#pragma once

#include <span>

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
};

/// How often the labels show each start, transition and emission, in tables shaped like those of
/// `model`. What has an unlabelled end is not counted. The sequences must fit the model.
Parameters count_labels(const Parameters& model, std::span<const Sequence> sequences);

/// Turns counts into probabilities. What is 0 in `start` stays 0, and a row in which nothing was
/// seen is shared evenly among the rest.
Parameters estimate(Parameters counts, const Parameters& start, const EstimationOptions& options);

}  // namespace interlin::discrete
