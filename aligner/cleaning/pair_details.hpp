#pragma once

#include "aligner/bitext/segment.hpp"
#include "aligner/words/decoding/pair_score.hpp"

namespace interlin::aligner {

/// What users are told.
std::string_view name_of(PairScore::Flaw flaw);

/// The model's score, taken below a half if the text's numbers or placeholders differ.
PairScore score_segment(const Segment& pair, const DecodedPair& decoded, const Model& model);

}  // namespace interlin::aligner
