#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "aligner/corpus/memory_plan.hpp"
#include "aligner/corpus/pair_batch.hpp"
#include "interlin/execution/cluster.hpp"
#include "interlin/io/spool.hpp"

namespace interlin::aligner {

/// Which pairs of a corpus are evidence: those that have two sides and repeat no earlier pair.
struct DistinctPairs {
  DistinctPairs() = default;
  /// `hashes` holds a packed array for each batch, with 0 for a pair that has an empty side. Past
  /// `memory_bytes` of them, repeats count as distinct.
  DistinctPairs(const io::Spool& hashes, std::size_t memory_bytes, Cluster& cluster);

  /// A mark for each pair, in the batches that this rank owns.
  std::vector<std::vector<bool>> is_first;
  std::size_t count = 0;
  /// The number of pairs with two sides, repeats included, and a hash of their words in order.
  std::size_t pair_count = 0;
  std::uint64_t fingerprint = 0;
};

/// A whole bitext as batches, kept for several passes within a bound on memory. In a cluster, a
/// rank adds an empty batch in place of each one that it does not own.
class Corpus {
 public:
  explicit Corpus(const TextSettings& settings = {}, const MemoryPlan& memory = MemoryPlan(),
                  Cluster& cluster = Cluster::alone())
      : settings_(settings),
        memory_(memory),
        cluster_(&cluster),
        batches_(memory.corpus),
        hashes_(memory.corpus / 8) {}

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
  const DistinctPairs& distinct() const { return distinct_; }

  const TextSettings& settings() const { return settings_; }
  const MemoryPlan& memory() const { return memory_; }
  /// The cells of the largest pair.
  std::size_t most_cells() const { return most_cells_; }

 private:
  TextSettings settings_;
  MemoryPlan memory_;
  Cluster* cluster_;
  io::Spool batches_;
  io::Spool hashes_;
  DistinctPairs distinct_;
  std::size_t most_cells_ = 0;
};

}  // namespace interlin::aligner
