#pragma once

#include "interlin/numeric/estimation.hpp"
#include "interlin/numeric/inference.hpp"

namespace interlin::numeric {

using TrainingOptions = hmm::TrainingOptions<EstimationOptions>;
using Trained = hmm::Trained<Model>;

/// Baum-Welch. `start` gives the kind and the size of the model. Its tables that are empty are
/// drawn from the data, and zeros in its start and its transitions stay. Throws Error if they do
/// not fit.
Trained train(const Parameters& start, const Series& series, const TrainingOptions& options = {},
              const Execution& execution = {});

}  // namespace interlin::numeric
