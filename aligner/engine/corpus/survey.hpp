#pragma once

#include <vector>

#include "aligner/engine/corpus/corpus.hpp"
#include "aligner/engine/corpus/form_counts.hpp"
#include "interlin/run/execution.hpp"

namespace interlin::aligner {

/// What training needs to know of a corpus before its first pass. Every rank of a cluster gets the
/// survey of the whole corpus.
struct Survey {
  Survey(const Corpus& corpus, const Execution& execution);

  /// These are of the distinct pairs alone.
  BySide<FormCounts> form_counts;
  std::vector<PairBatch> sample;
  bool sample_is_whole = false;
};

}  // namespace interlin::aligner
