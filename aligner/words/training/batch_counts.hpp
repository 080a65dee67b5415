#pragma once

#include <cstdint>
#include <vector>

#include "aligner/corpus/memory_plan.hpp"
#include "aligner/words/inference/pair_inference.hpp"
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
  /// Counts a pair whose posteriors have been inferred.
  void add(const PairView& pair, const PairInference& inference, Counting counting,
           bool count_classes);
  /// Call this before reading the counts.
  void flush();

  LinkTally links;
  /// By form.
  BySide<std::vector<Occurrences>> occurrences;
  ClassCounts<FixedCount> by_class;

 private:
  void add_links(const PairView& pair, std::span<const ScoredCell> cells, Directions directions);
  void add_class_links(const PairInference& inference, std::span<const ScoredCell> cells);

  std::vector<ScoredCell> cells_;
  std::vector<LinkTally::Entry> pending_;
};

}  // namespace interlin::aligner
