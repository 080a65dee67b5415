#pragma once

#include <vector>

#include "aligner/engine/model/counts.hpp"
#include "aligner/engine/model/spelling.hpp"
#include "aligner/engine/model/word_list.hpp"

namespace interlin::aligner {

/// Learns which letters stand for each other, within a script or across two, by aligning the
/// letters of the word pairs that training is already sure of.
std::vector<LetterPair> learn_letter_matches(const Counts& counts, const BySide<WordList>& words);

}  // namespace interlin::aligner
