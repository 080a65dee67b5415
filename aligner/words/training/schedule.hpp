#pragma once

#include <vector>

#include "aligner/words/training/training_pass.hpp"

namespace interlin::aligner {

/// The passes of a training run. A `continued` model has had its first ones already.
std::vector<PassKind> schedule_for(const Parts& parts, bool continued);

/// Half the work, for links that need only be good enough to count words by.
std::vector<PassKind> coarse_schedule(const Survey& survey);

/// How far the first pass of the HMM should expect the two sides to keep the same order.
float starting_monotony(const Corpus& corpus);

}  // namespace interlin::aligner
