#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "aligner/corpus/memory_plan.hpp"
#include "aligner/corpus/pair_batch.hpp"
#include "aligner/corpus/pair_selection.hpp"
#include "interlin/execution/cluster.hpp"
#include "interlin/io/spool.hpp"

namespace interlin::aligner {

/// A whole bitext as batches, kept for several passes within a bound on memory. In a cluster, a
/// rank adds an empty batch in place of each one that it does not own.
class Corpus {
 public:
  explicit Corpus(const TextSettings& settings = {}, const MemoryPlan& memory = MemoryPlan(),
                  Cluster& cluster = Cluster::alone())
      : settings_(settings), memory_(memory), cluster_(&cluster), batches_(memory.corpus) {}

  /// Appends a batch that was built with the same settings. Throws Error if the bound leaves no
  /// room to align one of its pairs.
  void add(const PairBatch& batch);
  /// Call this after the last batch, on every rank.
  void finish();

  // Every rank must make these calls, and gets the answer for the whole corpus.
  /// How many of the pairs with these hashes it holds.
  std::size_t count_held(std::span<const std::uint64_t> hashes) const;
  /// About `most_tokens` of its distinct pairs. They are not those that training begins with, which
  /// a model knows better.
  std::vector<PairBatch> draw_sample(std::size_t most_tokens) const;

  std::size_t batch_count() const { return batches_.size(); }
  /// Reads a batch back. Many threads may do so at once.
  void load(std::size_t index, PairBatch& batch) const;
  const PairSelection& selection() const { return selection_; }

  const TextSettings& settings() const { return settings_; }
  const MemoryPlan& memory() const { return memory_; }
  /// The cells of the largest pair.
  std::size_t most_cells() const { return most_cells_; }

 private:
  TextSettings settings_;
  MemoryPlan memory_;
  Cluster* cluster_;
  io::Spool batches_;
  PairSelector selector_;
  PairSelection selection_;
  std::size_t most_cells_ = 0;
};

}  // namespace interlin::aligner
