#pragma once

#include <span>
#include <string>
#include <vector>

#include "aligner/evidence/linked_corpus.hpp"
#include "aligner/terms/runs.hpp"
#include "interlin/aligner/usage.hpp"

namespace interlin::aligner {

/// The renderings of a phrase. `options.examples` bounds the occurrences of each.
std::vector<Rendering> find_renderings(LinkedCorpus& corpus, const std::string& phrase,
                                       const ConcordanceOptions& options);

/// Where the corpus departs from a glossary. Of overlapping terms, only the longest counts.
std::vector<Departure> find_departures(const LinkedCorpus& corpus,
                                       std::span<const TextPair> glossary);

/// Whether the source holds none of a glossary's terms, but some of their translations.
bool looks_reversed(const LinkedCorpus& corpus, std::span<const TextPair> glossary);

}  // namespace interlin::aligner
