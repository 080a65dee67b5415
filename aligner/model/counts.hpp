#pragma once

#include <vector>

#include "aligner/model/jumps.hpp"
#include "aligner/model/sparse_table.hpp"

namespace interlin::aligner {

/// What a pass of training expects to have happened. A model's parameters all follow from these,
/// and these are what it saves, so that more text can be added later.
struct Counts {
  /// Links between words, as each direction counts them; rows are sorted by target. The two
  /// numbers are equal when the directions were trained to agree.
  SparseTable links;
  /// How often each word occurred in the pass. What was not linked went to NULL.
  BySide<std::vector<float>> occurrences;
  BySide<JumpCounts> jumps;
};

}  // namespace interlin::aligner
