#include "aligner/corpus/sample.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "interlin/io/packing.hpp"

namespace interlin::aligner {
namespace {

constexpr std::size_t batch_tokens = 16'000;

}  // namespace

/// Ten cells take as long as a token. A huge pair is not charged in full, or it would push all the
/// others out.
std::size_t Sample::Pair::work() const {
  return tokens() + std::min<std::size_t>(forms.source.size() * forms.target.size() / 10, 1000);
}

void Sample::offer(const PairBatch& batch, std::size_t pair, std::uint64_t rank) {
  if (!holds(rank)) return;
  Pair& kept = heap_.emplace_back(Pair{rank, {}});
  for (const Side side : both_sides) {
    const Sentences& sentences = batch.sides[side];
    for (const FormId form : sentences[pair]) kept.forms[side].push_back(sentences.forms[form]);
  }
  work_ += kept.work();
  std::push_heap(heap_.begin(), heap_.end());

  while (work_ > most_work_) drop_highest();
}

void Sample::share(Cluster& cluster) {
  io::Packer own;
  const std::vector<PairBatch> own_batches = batches();
  own.write(std::array<std::uint64_t, 2>{cutoff_, own_batches.size()});
  for (const PairBatch& batch : own_batches) own.write(batch.pack());

  *this = Sample(settings_, most_work_);
  cluster.gather(own.bytes, [&](std::string_view bytes) {
    io::Unpacker unpacker(bytes);
    std::vector<std::uint64_t> cutoff_and_count;
    unpacker.read(cutoff_and_count);
    const std::uint64_t cutoff = cutoff_and_count[0];
    while (!heap_.empty() && heap_.front().rank > cutoff) drop_highest();
    cutoff_ = std::min(cutoff_, cutoff);
    for (std::size_t index = 0; index < cutoff_and_count[1]; ++index) {
      std::string packed;
      PairBatch batch;
      unpacker.read(packed);
      batch.unpack(packed);
      for (std::size_t pair = 0; pair < batch.size(); ++pair)
        offer(batch, pair, batch.hashes[pair]);
    }
  });
}

void Sample::drop_highest() {
  std::pop_heap(heap_.begin(), heap_.end());
  cutoff_ = heap_.back().rank;
  work_ -= heap_.back().work();
  heap_.pop_back();
}

std::vector<PairBatch> Sample::batches() const {
  std::vector<PairBatch> batches;
  PairBatchBuilder builder(settings_);
  std::vector<std::uint64_t> ranks;
  std::size_t tokens = 0;
  std::vector<std::reference_wrapper<const Pair>> sorted(heap_.begin(), heap_.end());
  std::ranges::sort(sorted, {}, [](const Pair& pair) { return pair.rank; });
  for (const Pair& pair : sorted) {
    BySide<std::vector<std::string_view>> forms;
    for (const Side side : both_sides) {
      for (std::size_t index = 0; index < pair.forms[side].size(); ++index) {
        forms[side].push_back(pair.forms[side][index]);
      }
    }
    builder.add(forms.source, forms.target);
    ranks.push_back(pair.rank);
    tokens += pair.tokens();
    if (tokens < batch_tokens && &pair != &sorted.back().get()) continue;
    batches.push_back(builder.finish());
    batches.back().hashes = std::exchange(ranks, {});
    tokens = 0;
  }
  return batches;
}

}  // namespace interlin::aligner
