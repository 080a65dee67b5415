#pragma once

#include "aligner/engine/decoding/pair_score.hpp"
#include "aligner/formats/record.hpp"

namespace interlin::aligner {

/// Whether numbers of one side stand as others on the other. One that only one side has may be
/// spelt out in the other. Separators, scripts and the twelve-hour clock make no difference.
bool numbers_differ(std::string_view source, std::string_view target);

/// Whether the sides have other placeholders (`%s`, `{name}`), in whatever order.
bool placeholders_differ(const Record& record);

/// What users are told.
std::string_view name_of(PairScore::Flaw flaw);

/// The model's score, taken below a half if the text's numbers or placeholders differ.
PairScore score_record(const Record& record, const DecodedPair& decoded, const Model& model);

}  // namespace interlin::aligner
