#pragma once

#include <span>
#include <vector>

#include "aligner/markup/placement.hpp"
#include "interlin/aligner/transfer.hpp"

namespace interlin::aligner {

/// A tag that the target already has stays where it is, and so does a code that is in one of the
/// `other_targets` of its unit.
MarkedTarget carry_tags(const MarkedPair& pair, std::span<const MarkedText> other_targets);

/// The spans must lie within the source.
std::vector<LabelledSpan> carry_spans(const MarkedPair& pair, std::vector<LabelledSpan> spans);

/// Throws Error unless they do.
void require_within_source(const std::vector<LabelledSpan>& spans, std::string_view source);

}  // namespace interlin::aligner
