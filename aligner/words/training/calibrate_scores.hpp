#pragma once

#include "aligner/corpus/corpus.hpp"
#include "aligner/words/model/model.hpp"

namespace interlin::aligner {

/// Sets the model's calibration of scores from a sample of the corpus, and from decoys: the same
/// sources with other pairs' targets. A corpus of a few dozen pairs leaves it as it was.
void calibrate_scores(const Corpus& corpus, Model& model, const Execution& execution);

}  // namespace interlin::aligner
