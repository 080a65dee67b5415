#pragma once

#include "aligner/words/inference/pair_inference.hpp"

namespace interlin::aligner {

/// Whether either side has a full stop, or its like, with a sentence after it.
bool has_several_sentences(const PairView& pair);

/// Forbids links to each sentence that has no counterpart, on a side whose other sentences do.
/// Its full stop and its function words would otherwise draw some. Call this after `infer`, and
/// infer again if it returns true.
bool leave_out_extra_sentences(const PairView& pair, PairInference& inference);

}  // namespace interlin::aligner
