#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "aligner/glossary/counts/linked_corpus.hpp"
#include "aligner/glossary/terms/phrases.hpp"
#include "interlin/aligner/concordance.hpp"

namespace interlin::aligner {

/// How a corpus translates a phrase. The corpus must outlive it.
class Concordance {
 public:
  Concordance(LinkedCorpus& corpus, const std::string& phrase, const ConcordanceOptions& options);

  /// The commonest first, without their occurrences.
  const std::vector<Rendering>& renderings() const { return renderings_; }
  /// Calls `visit(rendering, occurrence)` for as many of each as the options ask, rendering by
  /// rendering, within the corpus's bound on memory.
  void for_each_occurrence(const std::function<void(std::size_t, Occurrence)>& visit) const;

 private:
  /// Calls `visit(pair, run, translation's line, translation's run)`.
  template <class Visit>
  void for_each_use(Visit visit) const;

  const LinkedCorpus& corpus_;
  Side from_;
  std::size_t examples_;
  Phrases phrases_;
  std::vector<Rendering> renderings_;
  /// For the key of each form, its rendering.
  std::map<std::string, std::size_t> by_key_;
  /// For each rendering, about the bytes of its occurrences.
  std::vector<std::size_t> sizes_;
};

/// Calls `visit` wherever the corpus departs from a glossary, in order. Of overlapping terms, only
/// the longest counts.
void find_departures(const LinkedCorpus& corpus, std::span<const TextPair> glossary,
                     const std::function<void(Departure)>& visit);

/// Whether the source holds none of a glossary's terms, but some of their translations.
bool looks_reversed(const LinkedCorpus& corpus, std::span<const TextPair> glossary);

}  // namespace interlin::aligner
