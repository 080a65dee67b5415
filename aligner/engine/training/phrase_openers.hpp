#pragma once

#include <span>

#include "aligner/engine/corpus/pair_batch.hpp"
#include "aligner/engine/model/word_list.hpp"

namespace interlin::aligner {

/// Marks the frequent words that belong with the next one. An article or a preposition often starts
/// a phrase and hardly ever ends one. Punctuation and the edges of a sentence bound the phrases.
void find_phrase_openers(std::span<const PairBatch> batches, Side side, WordList& words);

}  // namespace interlin::aligner
