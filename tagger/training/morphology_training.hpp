#pragma once

#include <span>
#include <vector>

#include "interlin/execution/execution.hpp"
#include "tagger/morphology/morphology.hpp"

namespace interlin::tagger {

/// Sentences with an analysis for each word, and what their numbers stand for.
struct AnalysedCorpus {
  const WordList& words;
  Bundles bundles;
  text::Vocabulary lemmas;
  std::span<const std::vector<Analysis>> sentences;
  text::Vocabulary xpos_names;
  /// For each word of the sentences, or `no_word`.
  std::span<const std::vector<Label>> xpos;
};

Morphology train_morphology(AnalysedCorpus corpus, const Execution& execution);

}  // namespace interlin::tagger
