#pragma once

#include <vector>

#include "aligner/markup/placement.hpp"
#include "interlin/aligner/transfer.hpp"

namespace interlin::aligner {

/// A tag that the target already has stays where it is.
MarkedTarget carry_tags(const MarkedPair& pair);

/// The spans must lie within the source.
std::vector<LabelledSpan> carry_spans(const MarkedPair& pair, std::vector<LabelledSpan> spans);

/// Throws Error unless they do.
void require_within_source(const std::vector<LabelledSpan>& spans, std::string_view source);

}  // namespace interlin::aligner
