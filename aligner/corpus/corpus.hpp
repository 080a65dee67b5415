#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "aligner/corpus/census.hpp"
#include "aligner/corpus/memory_plan.hpp"
#include "aligner/corpus/pair_batch.hpp"
#include "aligner/corpus/repeat_filter.hpp"
#include "aligner/corpus/sample.hpp"
#include "interlin/io/spool.hpp"
#include "interlin/run/cluster.hpp"

namespace interlin::aligner {

/// A whole bitext, kept for several passes within a bound on memory, with what training needs to
/// know before the first of them.
class Corpus {
 public:
  /// In a cluster every rank adds every batch, and keeps those that it owns.
  explicit Corpus(const TextSettings& settings = {}, const MemoryPlan& memory = MemoryPlan(),
                  const Cluster& cluster = Cluster::alone());

  /// Appends a batch that was built with the same settings.
  void add(const PairBatch& batch);

  std::size_t batch_count() const { return batches_.size(); }
  /// Reads a batch back. Many threads may do so at once.
  void load(std::size_t index, PairBatch& batch) const;
  /// For each pair of a batch, whether it has two sides and repeats no earlier pair.
  const std::vector<bool>& novel(std::size_t index) const { return novel_[index]; }

  const TextSettings& settings() const { return settings_; }
  const MemoryPlan& memory() const { return memory_; }
  /// The census and the sample are of the novel pairs.
  const Census& census(Side side) const { return censuses_[side]; }
  const Sample& sample() const { return sample_; }

  /// The number of pairs with two sides, and the cells of the largest.
  std::size_t pair_count() const { return pair_count_; }
  std::size_t most_cells() const { return most_cells_; }
  /// A hash of those pairs' words, in order.
  std::uint64_t fingerprint() const { return fingerprint_; }

 private:
  TextSettings settings_;
  MemoryPlan memory_;
  const Cluster* cluster_;
  io::Spool batches_;
  std::vector<std::vector<bool>> novel_;
  RepeatFilter repeats_;
  BySide<Census> censuses_;
  Sample sample_;
  std::size_t pair_count_ = 0;
  std::size_t most_cells_ = 0;
  std::uint64_t fingerprint_ = 0;
};

}  // namespace interlin::aligner
