#pragma once

#include "aligner/glossary/counts/linked_corpus.hpp"

namespace interlin::aligner {

/// Where a word of the side `from` is mostly translated by a phrase, puts that phrase in the
/// corpus's links in place of its pieces: "non valable" for "invalid", and not "valable".
void complete_translations(LinkedCorpus& corpus, Side from);

/// Adds the terms of several words to the corpus's links.
void add_terms(LinkedCorpus& corpus, Side from, std::size_t least_pairs);

}  // namespace interlin::aligner
