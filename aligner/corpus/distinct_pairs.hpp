#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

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

}  // namespace interlin::aligner
