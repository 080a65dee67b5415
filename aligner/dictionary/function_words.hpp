#pragma once

#include <vector>

#include "aligner/dictionary/evidence.hpp"
#include "aligner/dictionary/linked_text.hpp"

namespace interlin::aligner {

/// For each of a side's words, whether it looks like an article, a preposition, an auxiliary or
/// the like. That is told without knowing the language: such a word is frequent, and is very
/// short, or seldom ends a phrase, or has no steady translation.
std::vector<bool> find_function_words(const LinkedText& text, Side side, const Headwords& words,
                                      const EvidenceTable& links);

}  // namespace interlin::aligner
