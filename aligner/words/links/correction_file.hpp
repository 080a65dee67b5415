#pragma once

#include <string>
#include <vector>

#include "interlin/aligner/bitext.hpp"
#include "interlin/aligner/correction.hpp"

namespace interlin::aligner {

/// Reads lines of `source ||| target ||| links`, perhaps after an id, where `i?j` is a possible
/// link. Subword pieces are joined into words. Throws Error if there are no such lines.
std::vector<Correction> read_corrections(const std::string& path, const BitextOptions& options);

/// Makes words of a correction's subword pieces, if it has any.
void join_pieces(Correction& correction, Subwords subwords);

}  // namespace interlin::aligner
