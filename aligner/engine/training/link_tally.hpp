#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "aligner/engine/inference/fixed_count.hpp"
#include "aligner/engine/model/sparse_table.hpp"
#include "interlin/run/cluster.hpp"

namespace interlin::aligner {

/// The directions that a count is for.
enum class Directions : std::uint8_t { forward = 1, reverse = 2, both = 3 };

/// Sums the expected links between words. Sums are exact, so their order does not matter until the
/// tally is full; then it forgets the half of its pairs with the lowest counts.
class LinkTally {
 public:
  struct Entry {
    std::uint64_t key = 0;  // 0 marks a free slot.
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

  /// Free slots among `entries` are passed over, and their order never matters.
  void add(std::span<const Entry> entries);
  /// The entries and the free slots, in no order.
  std::span<const Entry> slots() const { return slots_; }
  /// Empties the tally, and sets how many pairs it holds from now on.
  void clear(std::size_t max_pairs);
  /// Gives every rank the sum of all ranks' tallies.
  void share(Cluster& cluster);
  bool overflowed() const { return overflowed_; }

  /// Turns the tally into a table over this many words, and frees its memory.
  SparseTable take_table(const BySide<std::size_t>& words);

 private:
  std::size_t home_of(std::uint64_t key) const;
  Entry& slot_of(std::uint64_t key);
  std::vector<Entry> take_entries();
  void refill(const std::vector<Entry>& entries, std::size_t slots);
  void grow();
  void forget_lower_half();

  std::size_t max_pairs_;
  std::size_t size_ = 0;
  std::vector<Entry> slots_;
  bool overflowed_ = false;
};

}  // namespace interlin::aligner
