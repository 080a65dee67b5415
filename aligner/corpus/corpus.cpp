#include "aligner/corpus/corpus.hpp"

#include <algorithm>

#include "aligner/knob.hpp"

namespace interlin::aligner {
namespace {

/// Both sides' tokens together. The first passes of training run on this much.
constexpr std::size_t sample_tokens = 150'000;

void count_forms(const Sentences& sentences, const std::vector<bool>& novel, Census& census) {
  std::vector<std::uint32_t> counts(sentences.forms.size());
  for (std::size_t pair = 0; pair < novel.size(); ++pair) {
    if (!novel[pair]) continue;
    for (const FormId form : sentences[pair]) ++counts[form];
  }
  for (FormId form = 0; form < counts.size(); ++form) {
    if (counts[form] > 0) census.add(sentences.forms[form], counts[form]);
  }
}

}  // namespace

Corpus::Corpus(const TextSettings& settings, const MemoryPlan& memory, const Cluster& cluster)
    : settings_(settings),
      memory_(memory),
      cluster_(&cluster),
      batches_(memory.corpus),
      repeats_(memory.repeats),
      censuses_{Census(memory.words), Census(memory.words)},
      sample_(settings, KNOB(sample, sample_tokens)) {}

void Corpus::add(const PairBatch& batch) {
  std::vector<bool>& novel = novel_.emplace_back(batch.size());
  for (std::size_t pair = 0; pair < batch.size(); ++pair) {
    if (batch.cells(pair) == 0) continue;
    ++pair_count_;
    most_cells_ = std::max(most_cells_, batch.cells(pair));
    fingerprint_ = 31 * fingerprint_ + batch.hashes[pair];
    novel[pair] = repeats_.admit(batch.hashes[pair]);
    if (novel[pair]) sample_.offer(batch, pair);
  }
  memory_.threads_that_fit(1, most_cells_);
  for (const Side side : both_sides) count_forms(batch.sides[side], novel, censuses_[side]);
  const bool owned = cluster_->owns(batch_count());
  batches_.add(owned ? batch.pack() : "");
  if (!owned) novel = std::vector<bool>();
}

void Corpus::load(std::size_t index, PairBatch& batch) const {
  std::string buffer;
  batch.unpack(batches_.read(index, buffer));
}

}  // namespace interlin::aligner
