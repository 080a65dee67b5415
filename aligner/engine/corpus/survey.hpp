#pragma once

#include <vector>

#include "aligner/engine/corpus/census.hpp"
#include "aligner/engine/corpus/novelty.hpp"
#include "interlin/run/execution.hpp"

namespace interlin::aligner {

/// What training needs to know of a corpus before its first pass. Every rank of a cluster gets the
/// survey of the whole corpus.
struct Survey {
  Survey(const Corpus& corpus, const Execution& execution);

  Novelty novelty;
  /// These are of the novel pairs alone.
  BySide<Census> censuses;
  std::vector<PairBatch> sample;
  bool sample_is_whole = false;
};

}  // namespace interlin::aligner
