#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "aligner/corpus/pair_batch.hpp"
#include "interlin/execution/cluster.hpp"

namespace interlin::aligner {

/// The pairs of a stream that have the lowest ranks, up to a few thousand. It depends on the pairs
/// alone, not on their order or on how they were batched.
class Sample {
 public:
  /// It holds about `most_tokens`, or fewer in long pairs.
  Sample(const TextSettings& settings, std::size_t most_tokens)
      : settings_(settings), most_work_(most_tokens) {}

  void offer(const PairBatch& batch, std::size_t pair, std::uint64_t rank);
  /// Makes this the sample of all ranks' pairs.
  void share(Cluster& cluster);

  /// Whether it still holds a pair that was offered with this rank.
  bool holds(std::uint64_t rank) const { return rank < cutoff_; }
  /// The pairs by rank, in batches small enough to keep several threads busy. Their hashes are
  /// their ranks.
  std::vector<PairBatch> batches() const;

 private:
  struct Pair {
    std::uint64_t rank;
    BySide<text::StringList> forms;

    std::size_t tokens() const { return forms.source.size() + forms.target.size(); }
    std::size_t work() const;
    bool operator<(const Pair& other) const { return rank < other.rank; }
  };

  void drop_highest();

  TextSettings settings_;
  std::size_t most_work_;
  std::size_t work_ = 0;
  std::uint64_t cutoff_ = UINT64_MAX;  // The lowest rank that has been dropped.
  std::vector<Pair> heap_;
};

}  // namespace interlin::aligner
