#pragma once

#include <cstddef>
#include <vector>

#include "aligner/glossary/counts/linked_corpus.hpp"
#include "interlin/aligner/dictionary.hpp"
#include "interlin/execution/execution.hpp"

namespace interlin::aligner {

inline constexpr std::size_t small_bitext = 1000;
/// An example is cut short after this many.
inline constexpr std::size_t max_example_characters = 500;

// For both, the options' word list must have been read into their `words`. A listed word that gets
// no entry is noted.

/// The most often translated headwords first, and each one's best translation first. It adds its
/// phrases to the corpus's words and links.
std::vector<Entry> build_dictionary(LinkedCorpus& corpus, const DictionaryOptions& options,
                                    Progress& progress);
std::vector<Entry> build_glossary(LinkedCorpus& corpus, const DictionaryOptions& options,
                                  Progress& progress);

}  // namespace interlin::aligner
