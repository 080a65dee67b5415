#pragma once

#include <span>

#include "aligner/corpus/pair_batch.hpp"
#include "aligner/model/word_list.hpp"

namespace interlin::aligner {

/// Marks the frequent words that belong with a neighbour. An article or a preposition often starts
/// a phrase and hardly ever ends one; a postposition does the opposite. Punctuation and the edges
/// of a sentence bound the phrases.
void find_leaning_words(std::span<const PairBatch> batches, Side side, WordList& words);

}  // namespace interlin::aligner
