#pragma once

#include "aligner/engine/decoding/pair_score.hpp"
#include "aligner/formats/record.hpp"

namespace interlin::aligner {

/// What users are told.
std::string_view name_of(PairScore::Flaw flaw);

/// The model's score, taken below a half if the text's numbers or placeholders differ.
PairScore score_record(const Record& record, const DecodedPair& decoded, const Model& model);

}  // namespace interlin::aligner
