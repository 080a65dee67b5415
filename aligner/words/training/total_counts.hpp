#pragma once

#include <vector>

#include "aligner/corpus/memory_plan.hpp"
#include "aligner/words/model/model.hpp"
#include "aligner/words/training/batch_counts.hpp"

namespace interlin::aligner {

/// What counts are multiplied by: those of words, and those by class.
struct Weighting {
  float words = 1;
  float classes = 1;
};

/// The counts of a whole pass, while they are being summed.
class TotalCounts {
 public:
  TotalCounts(const Model& model, const MemoryPlan& memory);

  void add(BatchCounts& batch);
  void add(const Counts& earlier, Counting counting, Weighting weighting = {});
  /// Adds the other ranks' totals.
  void share(Cluster& cluster);

  /// The finished counts. The totals start again from 0.
  Counts take();
  bool overflowed() const { return batch_overflowed_ || links_.overflowed(); }

 private:
  LinkTally links_;
  BySide<std::vector<FixedCount>> occurrences_;
  ClassCounts<FixedCount> by_class_;
  bool batch_overflowed_ = false;
};

}  // namespace interlin::aligner
