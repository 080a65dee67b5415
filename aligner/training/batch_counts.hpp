#pragma once

#include <cstdint>
#include <vector>

#include "aligner/inference/pair_inference.hpp"
#include "aligner/training/link_tally.hpp"

namespace interlin::aligner {

/// How the two directions' posteriors of a link become its counts.
enum class Counting : std::uint8_t {
  /// Each direction counts its own, which is plain EM.
  separate,
  /// Both count the mean, for a first pass whose posteriors are all small.
  mean,
  /// Both count the product, so that they learn to agree (Liang, Taskar and Klein, 2006).
  product,
};

/// The expected counts of one batch.
class BatchCounts {
 public:
  struct Occurrences {
    WordId word = no_word;
    std::uint32_t count = 0;
  };

  void reset(const PairBatch& batch, Counting counting);
  /// Counts a pair whose posteriors have been inferred.
  void add(const PairView& pair, const PairInference& inference, bool count_classes);
  /// Call this before reading the counts.
  void finish();

  LinkTally links;
  /// By form.
  BySide<std::vector<Occurrences>> occurrences;
  ClassCounts<FixedCount> by_class;

 private:
  Counting counting_ = Counting::product;
  std::vector<LinkTally::Entry> pending_;
};

}  // namespace interlin::aligner
