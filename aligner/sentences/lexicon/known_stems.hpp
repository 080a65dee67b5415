#pragma once

#include <span>

#include "aligner/sentences/lexicon/stem_lexicon.hpp"
#include "interlin/aligner/sentences.hpp"

namespace interlin::aligner::beads {

/// What the options' model and seeds say about these stems. Throws Error for a model whose
/// languages are the other way round from the documents'.
StemCounts known_stems(const SentenceOptions& options, const text::Vocabulary& stems,
                       std::span<const Texts> documents, Progress& progress);

}  // namespace interlin::aligner::beads
