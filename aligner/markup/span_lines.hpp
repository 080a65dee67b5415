#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/aligner/transfer.hpp"

// Labelled spans in a line of JSON that is known to hold an object.

namespace interlin::aligner {

/// Nothing if the line has no list of spans. Each label is all of its span, in JSON. Throws Error
/// for one that is no span.
std::optional<std::vector<LabelledSpan>> read_spans(std::string_view line);

/// The line with `target_spans`, each in the shape and with the other members of its source span.
std::string with_target_spans(std::string_view line, const std::vector<LabelledSpan>& spans);
/// The line with another `target`.
std::string with_target(std::string_view line, const std::string& target);

}  // namespace interlin::aligner
