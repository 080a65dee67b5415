#include "aligner/sentences/lexicon/training_pairs.hpp"

#include <algorithm>

#include "aligner/words/decoding/decoder.hpp"
#include "aligner/words/training/train.hpp"
#include "interlin/execution/parallel.hpp"
#include "interlin/text/hash.hpp"

namespace interlin::aligner::beads {
namespace {

constexpr float least_link = 0.2F;
/// What a certain link counts as.
constexpr float certain_link = 0.95F;

/// A longer bead would cost the word aligner more than it teaches.
constexpr std::size_t most_stems = 400;
constexpr std::size_t training_pairs_per_batch = 2048;

std::uint64_t hash_of(std::span<const Stem> stems) {
  return text::hash_of({reinterpret_cast<const char*>(stems.data()), stems.size_bytes()});
}

PairBatch batch_of(std::span<const TrainingPair> training_pairs, const text::Vocabulary& stems) {
  PairBatchBuilder builder;
  BySide<std::vector<std::string_view>> tokens;
  for (const TrainingPair& training_pair : training_pairs) {
    for (const Side side : both_sides) {
      tokens[side].clear();
      for (const Stem stem : training_pair.stems[side]) tokens[side].push_back(stems[stem]);
    }
    builder.add(tokens.source, tokens.target);
  }
  return builder.finish();
}

}  // namespace

PairOfSentence TrainingPairs::add(const Texts& texts, std::span<const Bead> beads) {
  PairOfSentence own;
  for (const Side side : both_sides) own[side].assign(texts[side].size(), no_training_pair);
  for (const Bead& bead : beads) {
    const TrainingPair training_pair{{texts.source.stems(bead.start.source, bead.shape.source),
                                      texts.target.stems(bead.start.target, bead.shape.target)}};
    const auto [fewer, more] =
        std::minmax({training_pair.stems.source.size(), training_pair.stems.target.size()});
    if (fewer == 0 || more > most_stems) continue;
    const auto [found, is_new] = by_hash_.try_emplace(
        {hash_of(training_pair.stems.source), hash_of(training_pair.stems.target)},
        training_pairs_.size());
    if (is_new) training_pairs_.push_back(training_pair);
    for (const Side side : both_sides) {
      std::fill_n(own[side].begin() + bead.start[side], bead.shape[side], found->second);
    }
  }
  return own;
}

std::vector<TrainingPair> TrainingPairs::link(const text::Vocabulary& stems,
                                              const Execution& execution) && {
  if (training_pairs_.empty()) return {};
  const auto part = [&](std::size_t batch) {
    const std::size_t first = batch * training_pairs_per_batch;
    return std::span(training_pairs_)
        .subspan(first, std::min(training_pairs_per_batch, training_pairs_.size() - first));
  };
  Corpus corpus({}, MemoryPlan(execution.memory));
  map_in_order<PairBatch>(
      execution.threads, (training_pairs_.size() - 1) / training_pairs_per_batch + 1,
      [&](std::size_t index, PairBatch& batch) { batch = batch_of(part(index), stems); },
      [&](std::size_t, const PairBatch& batch) { corpus.add(batch); });
  corpus.finish();
  execution.progress->begin("learning words", corpus.batch_count());
  const Model model = train_model(corpus, {.calibrates_scores = false, .is_coarse = true},
                                  {.threads = execution.threads});

  const int threads = corpus.memory().threads_that_fit(execution.threads, corpus.most_cells());
  auto decoders = per_thread<Decoder>(threads, model, DecoderSettings{.bare = true});
  const auto link_batch = [&](std::size_t index, PairBatch& batch) {
    corpus.load(index, batch);
    decoders[thread_index()].align(batch, [&](const DecodedPair& pair) {
      TrainingPair& training_pair = part(index)[pair.pair];
      for (const auto& [i, j, given] : pair.posteriors) {
        const float value = std::min(given.source, given.target);
        if (value <= least_link) continue;
        training_pair.links.push_back(
            {{training_pair.stems.source[i], training_pair.stems.target[j]}, certain_link * value});
      }
      training_pair.links.shrink_to_fit();
    });
  };
  map_in_order<PairBatch>(threads, corpus.batch_count(), link_batch,
                          [&](auto&&...) { execution.progress->advance(1); });
  return std::move(training_pairs_);
}

}  // namespace interlin::aligner::beads
