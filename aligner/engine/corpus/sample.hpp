#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "aligner/engine/corpus/pair_batch.hpp"
#include "interlin/run/cluster.hpp"

namespace interlin::aligner {

/// An even sample of a stream of pairs: those with the lowest hashes, up to a few thousand. It
/// depends on the pairs alone, not on their order or on how they were batched.
class Sample {
 public:
  explicit Sample(const TextSettings& settings) : settings_(settings) {}

  void offer(const PairBatch& batch, std::size_t pair);
  /// Makes this the sample of all ranks' pairs.
  void share(Cluster& cluster);

  /// Whether it holds every pair that was offered.
  bool is_whole() const { return cutoff_ == UINT64_MAX; }
  /// The pairs, in batches small enough to keep several threads busy.
  std::vector<PairBatch> batches() const;

 private:
  struct Pair {
    std::uint64_t hash;
    BySide<text::StringList> forms;

    std::size_t tokens() const { return forms.source.size() + forms.target.size(); }
    std::size_t work() const;
    bool operator<(const Pair& other) const { return hash < other.hash; }
  };

  void drop_highest();

  TextSettings settings_;
  std::size_t work_ = 0;
  std::uint64_t cutoff_ = UINT64_MAX;  // The lowest hash that has been dropped.
  std::vector<Pair> heap_;
};

}  // namespace interlin::aligner
