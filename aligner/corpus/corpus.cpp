#include "aligner/corpus/corpus.hpp"

#include <algorithm>
#include <string>

#include <absl/container/flat_hash_set.h>

#include "aligner/corpus/sample.hpp"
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
    // Growing holds the old table and one twice as large.
    const bool is_full = 8 * (met_.size() + 1) >= 7 * met_.capacity() &&
                         3 * met_.capacity() * (sizeof hash + 1) > memory_bytes_;
    return is_full ? !met_.contains(hash) : met_.insert(hash).second;
  }

 private:
  std::size_t memory_bytes_;
  absl::flat_hash_set<std::uint64_t> met_;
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

void Corpus::add(const PairBatch& batch) {
  std::vector<std::uint64_t> hashes = batch.hashes;
  for (std::size_t pair = 0; pair < batch.size(); ++pair) {
    if (batch.cells(pair) == 0) hashes[pair] = 0;
    most_cells_ = std::max(most_cells_, batch.cells(pair));
  }
  memory_.threads_that_fit(1, most_cells_);
  batches_.add(batch.pack());
  hashes_.add(io::pack(hashes));
}

void Corpus::load(std::size_t index, PairBatch& batch) const {
  std::string buffer;
  batch.unpack(batches_.read(index, buffer));
}

std::size_t Corpus::count_held(std::span<const std::uint64_t> hashes) const {
  absl::flat_hash_set<std::uint64_t> missing(hashes.begin(), hashes.end());
  PairBatch batch;
  for (std::size_t index = 0; index < batch_count() && !missing.empty(); ++index) {
    load(index, batch);
    for (const std::uint64_t hash : batch.hashes) missing.erase(hash);
  }
  std::vector<std::int64_t> sightings(hashes.size());
  std::ranges::transform(hashes, sightings.begin(),
                         [&](std::uint64_t hash) { return missing.contains(hash) ? 0 : 1; });
  cluster_->sum(sightings);
  return sightings.size() - std::ranges::count(sightings, 0);
}

std::vector<PairBatch> Corpus::draw_sample(std::size_t most_tokens) const {
  constexpr std::uint64_t scrambler = 0xD6E8FEB86659FD93;
  Sample sample(settings_, std::min(most_tokens, memory_.corpus / 16));
  PairBatch batch;
  for (std::size_t index = 0; index < batch_count(); ++index) {
    load(index, batch);
    for (std::size_t pair = 0; pair < batch.size(); ++pair) {
      if (distinct_.is_first[index][pair])
        sample.offer(batch, pair, batch.hashes[pair] * scrambler);
    }
  }
  if (cluster_->size() > 1) sample.share(*cluster_);
  return sample.batches();
}

void Corpus::finish() {
  distinct_ = DistinctPairs(hashes_, memory_.repeats, *cluster_);
  hashes_ = io::Spool(0);
}

}  // namespace interlin::aligner
