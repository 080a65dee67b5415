#pragma once

#include <cstddef>

#include "aligner/corpus/distinct_pairs.hpp"
#include "aligner/corpus/memory_plan.hpp"
#include "aligner/corpus/pair_batch.hpp"
#include "interlin/io/spool.hpp"

namespace interlin::aligner {

/// A whole bitext as batches, kept for several passes within a bound on memory. In a cluster, a
/// rank adds an empty batch in place of each one that it does not own.
class Corpus {
 public:
  explicit Corpus(const TextSettings& settings = {}, const MemoryPlan& memory = MemoryPlan())
      : settings_(settings), memory_(memory), batches_(memory.corpus), hashes_(memory.corpus / 8) {}

  /// Appends a batch that was built with the same settings. Throws Error if the bound leaves no
  /// room to align one of its pairs.
  void add(const PairBatch& batch);
  /// Call this after the last batch, on every rank.
  void finish(Cluster& cluster = Cluster::alone());

  std::size_t batch_count() const { return batches_.size(); }
  /// Reads a batch back. Many threads may do so at once.
  void load(std::size_t index, PairBatch& batch) const;
  const DistinctPairs& distinct() const { return distinct_; }

  const TextSettings& settings() const { return settings_; }
  const MemoryPlan& memory() const { return memory_; }
  /// The cells of the largest pair.
  std::size_t most_cells() const { return most_cells_; }

 private:
  TextSettings settings_;
  MemoryPlan memory_;
  io::Spool batches_;
  io::Spool hashes_;
  DistinctPairs distinct_;
  std::size_t most_cells_ = 0;
};

}  // namespace interlin::aligner
