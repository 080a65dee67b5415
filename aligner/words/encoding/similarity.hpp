#pragma once

#include "aligner/words/model/encoder_factors.hpp"
#include "interlin/execution/encoder.hpp"

namespace interlin::aligner {

/// Favours the links between tokens that are each other's nearest. It has the less to say, the less
/// the vectors agree on such links, and nothing of a token without a vector.
PairFactors factors_of(const TokenVectors& source, const TokenVectors& target);

/// Weakens the factors of all pairs if the encoder does little better than chance on the whole,
/// since some pairs agree by luck. Returns what is left of them, from 0 to 1.
float temper(EncoderFactors& factors);

}  // namespace interlin::aligner
