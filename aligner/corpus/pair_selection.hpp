#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "aligner/corpus/pair_batch.hpp"
#include "aligner/corpus/shift_finder.hpp"
#include "interlin/execution/cluster.hpp"

namespace interlin::aligner {

/// Which pairs of a corpus a model learns from. The marks are for the batches that this rank owns.
struct PairSelection {
  /// It has two sides, is no untranslated copy, and lies in no shifted stretch.
  std::vector<std::vector<bool>> is_usable;
  /// It is usable, repeats no earlier pair, and is not one of very many with the same template.
  std::vector<std::vector<bool>> is_distinct;
  /// The number of distinct pairs.
  std::size_t count = 0;
  std::vector<Shift> shifts;

  /// A hash of the pairs' words, in order.
  std::uint64_t fingerprint = 0;
};

/// Sees a corpus once as it is read, and then again to choose its training pairs.
class PairSelector {
 public:
  void count(const PairBatch& batch);

  /// Every rank must call this. `load` gives a batch by its index. Past `memory_bytes` of hashes,
  /// repeats count as distinct.
  PairSelection choose(std::size_t batch_count,
                       const std::function<void(std::size_t, PairBatch&)>& load,
                       std::size_t memory_bytes, Cluster& cluster) &&;

 private:
  /// How often each word occurs, by its hash. Words may share a counter.
  std::vector<std::int64_t> counts_;
  std::int64_t pairs_ = 0;
};

}  // namespace interlin::aligner
