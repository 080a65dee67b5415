#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "aligner/corpus/pair_batch.hpp"
#include "interlin/run/cluster.hpp"

namespace interlin::aligner {

/// An even sample of a stream of pairs: those with the lowest hashes, up to a number of tokens. It
/// depends on the pairs alone, not on their order or on how they were batched.
class Sample {
 public:
  Sample(const TextSettings& settings, std::size_t max_tokens)
      : settings_(settings), max_tokens_(max_tokens) {}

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
    bool operator<(const Pair& other) const { return hash < other.hash; }
  };

  void drop_highest();

  TextSettings settings_;
  std::size_t max_tokens_;
  std::size_t tokens_ = 0;
  std::uint64_t cutoff_ = UINT64_MAX;  // The lowest hash that has been dropped.
  std::vector<Pair> heap_;
};

}  // namespace interlin::aligner
