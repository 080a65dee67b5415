#include "aligner/engine/corpus/distinct_pairs.hpp"

#include <utility>

#include "interlin/io/packing.hpp"

namespace interlin::aligner {
namespace {

/// Tells which hashes it has met before. Once its memory is full it learns no more of them, and
/// lets their repeats pass.
class RepeatFilter {
 public:
  explicit RepeatFilter(std::size_t memory_bytes) : memory_bytes_(memory_bytes) {}

  /// Whether this is the first time.
  bool admit(std::uint64_t hash) {
    hash |= 1;  // 0 marks a free slot.
    std::uint64_t& slot = slot_of(hash);
    if (slot == hash) return false;
    if (is_full()) return true;
    slot = hash;
    ++size_;
    // Growing holds the old table and one twice as large.
    if (is_full() && 3 * slots_.size() * sizeof hash <= memory_bytes_) grow();
    return true;
  }

 private:
  bool is_full() const { return 4 * size_ >= 3 * slots_.size(); }

  std::uint64_t& slot_of(std::uint64_t hash) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t index = (hash >> 24) & mask;
    while (slots_[index] != 0 && slots_[index] != hash) index = (index + 1) & mask;
    return slots_[index];
  }

  void grow() {
    const auto old = std::exchange(slots_, std::vector<std::uint64_t>(2 * slots_.size()));
    for (const std::uint64_t hash : old) slot_of(hash) = hash;
  }

  std::size_t memory_bytes_;
  std::size_t size_ = 0;
  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(1024);
};

}  // namespace

DistinctPairs::DistinctPairs(const io::Spool& hashes, std::size_t memory_bytes, Cluster& cluster)
    : is_first(hashes.size()) {
  cluster.require_same(hashes.size(), "the corpus");
  RepeatFilter repeats(memory_bytes);
  std::string buffer;
  for (std::size_t index = 0; index < hashes.size(); ++index) {
    // Every rank sees every pair's hash, in order, so all agree on which came first.
    std::string bytes(hashes.read(index, buffer));
    cluster.broadcast(cluster.owner(index), bytes);
    for (const std::uint64_t hash : io::unpack<std::uint64_t>(bytes)) {
      const bool is_new = hash != 0 && repeats.admit(hash);
      if (cluster.owns(index)) is_first[index].push_back(is_new);
      if (hash == 0) continue;
      count += is_new ? 1 : 0;
      ++pair_count;
      fingerprint = 31 * fingerprint + hash;
    }
  }
}

}  // namespace interlin::aligner
