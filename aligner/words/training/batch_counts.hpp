#pragma once

#include <cstdint>
#include <vector>

#include "aligner/corpus/memory_plan.hpp"
#include "aligner/words/inference/link_posteriors.hpp"
#include "aligner/words/inference/pair_view.hpp"
#include "aligner/words/training/link_tally.hpp"

namespace interlin::aligner {

/// How the two directions' posteriors of a link become its counts.
enum class Counting : std::uint8_t {
  /// Each direction counts its own, which is plain EM.
  separate,
  /// Both count the mean, for a first pass whose posteriors are all small.
  mean,
  /// Both count little but the product, so that they learn to agree (Liang, Taskar and Klein,
  /// 2006).
  product,
};

/// The expected counts of one batch.
class BatchCounts {
 public:
  struct Occurrences {
    WordId word = no_word;
    std::uint32_t count = 0;
  };

  void reset(const PairBatch& batch, const MemoryPlan& memory);
  /// No link with a lower mean posterior than this is counted.
  static float least_mean(const PairView& pair, Counting counting);
  void add(const PairView& pair, LinkPosteriors posteriors, Counting counting, bool count_classes);
  /// Call this before reading the counts.
  void flush();

  LinkTally links;
  /// By form.
  BySide<std::vector<Occurrences>> occurrences;
  ClassCounts<FixedCount> by_class;

 private:
  std::vector<LinkTally::Entry> pending_;
  std::size_t pending_count_ = 0;
};

}  // namespace interlin::aligner
