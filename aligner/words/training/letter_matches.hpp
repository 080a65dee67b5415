#pragma once

#include <vector>

#include "aligner/words/model/counts.hpp"
#include "aligner/words/model/spelling.hpp"
#include "aligner/words/model/word_list.hpp"

namespace interlin::aligner {

/// Learns which letters stand for each other, within a script or across two, by aligning the
/// letters of the word pairs that training is already sure of.
std::vector<LetterPair> learn_letter_matches(const Counts& counts, const BySide<WordList>& words);

}  // namespace interlin::aligner
