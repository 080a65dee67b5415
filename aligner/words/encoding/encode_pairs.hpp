#pragma once

#include <span>

#include "aligner/corpus/corpus.hpp"
#include "aligner/words/model/encoder_factors.hpp"
#include "interlin/aligner/model.hpp"

namespace interlin::aligner {

/// The same options, with the encoder that they name as their `own`. Throws UsageError if the host
/// cannot load one.
EncoderOptions with_loaded_encoder(EncoderOptions options, const Execution& execution);

/// Asks the options' own encoder about as many distinct pairs as they allow: those of `sample`, and
/// then the corpus's in their order.
EncoderFactors encode_pairs(const Corpus& corpus, std::span<const PairBatch> sample,
                            const EncoderOptions& options, const Execution& execution);

}  // namespace interlin::aligner
