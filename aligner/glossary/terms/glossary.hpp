#pragma once

#include <vector>

#include "aligner/glossary/counts/linked_corpus.hpp"
#include "interlin/aligner/dictionary.hpp"

namespace interlin::aligner {

/// The best terms first, or those of the options' `words`; each with its best translation first.
/// Entries lack their examples' text. Notes each listed word that gets none.
std::vector<Entry> find_terms(LinkedCorpus& corpus, const DictionaryOptions& options,
                              Progress& progress);

}  // namespace interlin::aligner
