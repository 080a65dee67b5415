#pragma once

#include "aligner/dictionary/phrases.hpp"

namespace interlin::aligner {

/// The evidence for every pair of a phrase with a word or a phrase, by their ids in `phrases`.
EvidenceTable count_terms(const LinkedText& text, const BySide<const Phrases*>& phrases,
                          int threads);

}  // namespace interlin::aligner
