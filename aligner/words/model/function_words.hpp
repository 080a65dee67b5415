#pragma once

#include "aligner/words/model/counts.hpp"
#include "aligner/words/model/word_list.hpp"

namespace interlin::aligner {

/// Marks the articles, prepositions, auxiliaries and the like, with no list for any language. Such
/// a word is frequent, and either very short or two of these: short, seldom at the end of a phrase,
/// without a steady translation.
void mark_function_words(const Counts& counts, BySide<WordList>& words);

}  // namespace interlin::aligner
