#pragma once

#include <span>

#include "aligner/corpus/pair_batch.hpp"
#include "aligner/words/model/word_list.hpp"

namespace interlin::aligner {

/// Notes where each word stands in its phrases, which punctuation and the edges of a sentence
/// bound.
void find_phrase_habits(std::span<const PairBatch> batches, Side side, WordList& words);

}  // namespace interlin::aligner
