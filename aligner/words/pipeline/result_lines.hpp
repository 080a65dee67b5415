#pragma once

#include <cstddef>
#include <string>

#include "aligner/words/pipeline/aligned_pair.hpp"

// Pieces of output lines. None appends a line end, and none lets one through from the text.

namespace interlin::aligner {

/// Appends `source tokens ||| target tokens ||| `, after `id ||| ` if the record has one.
void append_tokens(std::string& line, const AlignedPair& pair);

/// Appends a pair's result in any format. `position` counts from 0.
void append_result(std::string& line, const AlignedPair& pair, std::size_t position,
                   LinkFormat format);

}  // namespace interlin::aligner
