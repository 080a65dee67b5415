#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "aligner/words/inference/fixed_count.hpp"
#include "aligner/words/model/sparse_table.hpp"
#include "interlin/execution/cluster.hpp"

namespace interlin::aligner {

/// The directions that a count is for.
enum class Directions : std::uint8_t { forward = 1, reverse = 2, both = 3 };

/// Sums the expected links between words. Sums are exact, so their order does not matter until the
/// tally is full; then it forgets the half of its pairs with the lowest counts.
///
/// It keeps sorted runs, and merges those of like sizes. Unlike hashing, that reads memory in
/// order.
class LinkTally {
 public:
  struct Entry {
    std::uint64_t key = 0;
    FixedCount count = 0;
  };

  /// What a pair of words costs at the peak, here and in the model made from the tally.
  static constexpr std::size_t bytes_per_pair = 72;

  explicit LinkTally(std::size_t max_pairs = SIZE_MAX) { clear(max_pairs); }

  static Entry entry(WordId source, WordId target, Directions directions, float count) {
    return {std::uint64_t{source} << 33 | std::uint64_t{target} << 2 |
                static_cast<std::uint64_t>(directions),
            to_fixed(count)};
  }

  void add(std::vector<Entry> entries);
  /// Empties the other.
  void take_from(LinkTally& other);
  /// Empties the tally, and sets how many pairs it holds from now on.
  void clear(std::size_t max_pairs);
  /// Gives every rank the sum of all ranks' tallies.
  void share(Cluster& cluster);
  bool overflowed() const { return overflowed_; }

  /// Turns the tally into a table with this many rows, and frees its memory.
  SparseTable take_table(std::size_t source_words);

 private:
  /// Sorted by their keys, which differ.
  using Run = std::vector<Entry>;

  /// The runs of some source words, each at most a third as long as the one before. Merging needs
  /// spare room for one shard only.
  using Shard = std::vector<Run>;
  static constexpr std::size_t shard_count = 16;

  void deal(const Run& run);
  void merge_all();
  void forget_the_excess();
  std::size_t size() const;
  /// Empties the tally into a list, in no order.
  std::vector<Entry> take_entries();

  std::size_t max_pairs_ = 0;
  std::array<Shard, shard_count> shards_;
  bool overflowed_ = false;
};

}  // namespace interlin::aligner
