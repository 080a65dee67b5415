#pragma once

#include <cstddef>

#include "interlin/execution/cluster.hpp"

namespace interlin::aligner {

/// How a training run shares out its bound on memory, in bytes. The shares never depend on the
/// number of threads, because a full one changes what the model keeps.
struct MemoryPlan {
  static constexpr std::size_t least_bound = std::size_t{64} << 20;

  /// 0 takes three quarters of the memory that this rank can count on. Throws UsageError for a
  /// bound below `least_bound`.
  explicit MemoryPlan(std::size_t bound = 0, const Cluster& cluster = Cluster::alone());

  /// The bound as it was given, and as it holds.
  std::size_t stated;
  std::size_t total;
  /// The corpus as ids. The rest of it goes to a temporary file.
  std::size_t corpus;
  /// For a reader's own spool, where the output repeats the input's text.
  std::size_t text;
  /// The hashes that tell repeated pairs.
  std::size_t repeats;
  /// Each side's words, with all that the model holds for each.
  std::size_t words;
  /// The counts of word pairs and the tables made from them.
  std::size_t pairs;
  /// All threads' batches and workspaces.
  std::size_t threads;

  /// How many of the `wanted` threads have room, if the longest pair has `most_cells` cells.
  /// Throws Error if not even one has.
  int threads_that_fit(int wanted, std::size_t most_cells = 0) const;
};

}  // namespace interlin::aligner
