#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <absl/container/flat_hash_map.h>

#include "aligner/words/inference/fixed_count.hpp"
#include "aligner/words/model/sparse_table.hpp"
#include "interlin/execution/cluster.hpp"

namespace interlin::aligner {

/// The directions that a count is for.
enum class Directions : std::uint8_t { forward = 1, reverse = 2, both = 3 };

/// Sums the expected links between words. Sums are exact, so their order does not matter until the
/// tally is full; then it forgets the half of its pairs with the lowest counts.
class LinkTally {
 public:
  struct Entry {
    std::uint64_t key = 0;
    FixedCount count = 0;
  };

  /// What a pair of words costs at the peak, here and in the model made from the tally.
  static constexpr std::size_t bytes_per_pair = 72;

  LinkTally() : LinkTally(SIZE_MAX, 0) {}
  LinkTally(std::size_t max_pairs, std::size_t expected_pairs);

  static Entry entry(WordId source, WordId target, Directions directions, float count) {
    return {std::uint64_t{source} << 33 | std::uint64_t{target} << 2 |
                static_cast<std::uint64_t>(directions),
            to_fixed(count)};
  }

  /// The order of what one call adds never matters.
  void add(std::span<const Entry> entries);
  void add(const LinkTally& other);
  /// Empties the tally, and sets how many pairs it holds from now on.
  void clear(std::size_t max_pairs);
  /// Gives every rank the sum of all ranks' tallies.
  void share(Cluster& cluster);
  bool overflowed() const { return overflowed_; }

  /// Turns the tally into a table over this many words, and frees its memory.
  SparseTable take_table(const BySide<std::size_t>& words);

 private:
  void add_up(std::span<const Entry> entries);
  void forget_the_excess();
  std::vector<Entry> take_entries();

  std::size_t max_pairs_;
  absl::flat_hash_map<std::uint64_t, FixedCount> counts_;
  bool overflowed_ = false;
};

}  // namespace interlin::aligner
