#pragma once

#include "aligner/dictionary/phrases.hpp"

namespace interlin::aligner {

/// Gathers in `terms` the evidence for every pair of a phrase with a word or a phrase, by their ids
/// in `phrases`. Returns false if it had to forget some, to stay within `most_terms`.
bool count_terms(const LinkedText& text, const BySide<const Phrases*>& phrases,
                 std::size_t most_terms, int threads, EvidenceTable& terms);

}  // namespace interlin::aligner
