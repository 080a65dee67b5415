#include "aligner/corpus/corpus.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <absl/container/flat_hash_set.h>

#include "aligner/corpus/sample.hpp"

namespace interlin::aligner {

void Corpus::add(const PairBatch& batch) {
  for (std::size_t pair = 0; pair < batch.size(); ++pair)
    most_cells_ = std::max(most_cells_, batch.cells(pair));
  memory_.threads_that_fit(1, most_cells_);
  batches_.add(batch.pack());
  selector_.count(batch);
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
      if (selection_.is_distinct[index][pair])
        sample.offer(batch, pair, batch.hashes[pair] * scrambler);
    }
  }
  if (cluster_->size() > 1) sample.share(*cluster_);
  return sample.batches();
}

void Corpus::finish() {
  selection_ =
      std::exchange(selector_, {})
          .choose(
              batch_count(), [this](std::size_t index, PairBatch& batch) { load(index, batch); },
              memory_.repeats, *cluster_);
}

}  // namespace interlin::aligner
