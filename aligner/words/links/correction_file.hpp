#pragma once

#include <string>
#include <vector>

#include "aligner/corpus/text_settings.hpp"
#include "interlin/aligner/bitext.hpp"
#include "interlin/aligner/correction.hpp"

namespace interlin::aligner {

/// Reads lines of `source ||| target ||| links`, perhaps after an id, where `i?j` is a possible
/// link. A `.jsonl` file is the page's: it says how its pairs were cut, and their links are carried
/// over if that is not the `tokenisation` of this run. Throws Error if there are no pairs.
std::vector<Correction> read_corrections(const std::string& path, const BitextOptions& options,
                                         Tokenisation tokenisation = Tokenisation::own);

/// Makes words of a correction's subword pieces, if it has any.
void join_pieces(Correction& correction, Subwords subwords);

}  // namespace interlin::aligner
