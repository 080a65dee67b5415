#pragma once

#include <span>

#include "interlin/discrete/estimation.hpp"
#include "interlin/discrete/inference.hpp"

namespace interlin::discrete {

using TrainingOptions = hmm::TrainingOptions<EstimationOptions>;
using Trained = hmm::Trained<Model>;

/// Estimates a model of the shape of `start`: by counting if every step is labelled, and otherwise
/// by Baum-Welch over the paths that agree with the labels. Throws BadSequence for a sequence that
/// is empty, does not fit, or is impossible under `start`.
Trained train(const Model& start, std::span<const Sequence> sequences,
              const TrainingOptions& options = {}, const Execution& execution = {});

}  // namespace interlin::discrete
