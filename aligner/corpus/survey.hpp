#pragma once

#include <vector>

#include "aligner/corpus/corpus.hpp"
#include "aligner/corpus/form_counts.hpp"
#include "interlin/execution/execution.hpp"

namespace interlin::aligner {

enum class Repeats : bool { ignored, counted };

/// What training needs to know of a corpus before its first pass. Every rank of a cluster gets the
/// survey of the whole corpus.
struct Survey {
  Survey(const Corpus& corpus, Repeats repeats, const Execution& execution);

  BySide<FormCounts> form_counts;
  /// Some distinct pairs drawn evenly, and more that favour the corpus's unusual words. A small
  /// domain in a large corpus is thus learned from the start, as it would be alone.
  std::vector<PairBatch> sample;
};

}  // namespace interlin::aligner
