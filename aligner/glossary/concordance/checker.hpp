#pragma once

#include <functional>
#include <span>

#include "aligner/bitext/term_base.hpp"
#include "aligner/glossary/counts/linked_corpus.hpp"
#include "interlin/aligner/concordance.hpp"

namespace interlin::aligner {

struct TermsMet {
  std::size_t met = 0;
  std::size_t all = 0;
};

/// Calls `visit` wherever the corpus departs from a glossary, in order. Of overlapping terms, only
/// the longest counts. Returns how many of the glossary's terms occur.
TermsMet find_departures(const LinkedCorpus& corpus, std::span<const TermPair> glossary,
                         const std::function<void(Departure)>& visit);

/// Whether the source holds some of a glossary's translations.
bool has_translations_in_source(const LinkedCorpus& corpus, std::span<const TermPair> glossary);

}  // namespace interlin::aligner
