#include "aligner/sentences/lexicon/lessons.hpp"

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
constexpr std::size_t lessons_per_batch = 2048;

std::uint64_t hash_of(std::span<const Stem> stems) {
  return text::hash_of({reinterpret_cast<const char*>(stems.data()), stems.size_bytes()});
}

PairBatch batch_of(std::span<const Lesson> lessons, const text::Vocabulary& stems) {
  PairBatchBuilder builder;
  BySide<std::vector<std::string_view>> tokens;
  for (const Lesson& lesson : lessons) {
    for (const Side side : both_sides) {
      tokens[side].clear();
      for (const Stem stem : lesson.stems[side]) tokens[side].push_back(stems[stem]);
    }
    builder.add(tokens.source, tokens.target);
  }
  return builder.finish();
}

}  // namespace

OwnLessons Lessons::add(const Texts& texts, std::span<const Bead> beads) {
  OwnLessons own;
  for (const Side side : both_sides) own[side].assign(texts[side].size(), no_lesson);
  for (const Bead& bead : beads) {
    const Lesson lesson{{texts.source.stems(bead.start.source, bead.shape.source),
                         texts.target.stems(bead.start.target, bead.shape.target)}};
    const auto [fewer, more] =
        std::minmax({lesson.stems.source.size(), lesson.stems.target.size()});
    if (fewer == 0 || more > most_stems) continue;
    const auto [found, is_new] = by_hash_.try_emplace(
        {hash_of(lesson.stems.source), hash_of(lesson.stems.target)}, lessons_.size());
    if (is_new) lessons_.push_back(lesson);
    for (const Side side : both_sides) {
      std::fill_n(own[side].begin() + bead.start[side], bead.shape[side], found->second);
    }
  }
  return own;
}

std::vector<Lesson> Lessons::link(const text::Vocabulary& stems, const Execution& execution) && {
  if (lessons_.empty()) return {};
  const auto part = [&](std::size_t batch) {
    const std::size_t first = batch * lessons_per_batch;
    return std::span(lessons_).subspan(first, std::min(lessons_per_batch, lessons_.size() - first));
  };
  Corpus corpus({}, MemoryPlan(execution.memory));
  map_in_order<PairBatch>(
      execution.threads, (lessons_.size() - 1) / lessons_per_batch + 1,
      [&](std::size_t index, PairBatch& batch) { batch = batch_of(part(index), stems); },
      [&](std::size_t, const PairBatch& batch) { corpus.add(batch); });
  corpus.finish();
  execution.progress->begin("learning words", corpus.batch_count());
  const Model model =
      train_model(corpus, {.yardstick = false, .is_hasty = true}, {.threads = execution.threads});

  const int threads = corpus.memory().threads_that_fit(execution.threads, corpus.most_cells());
  auto decoders = per_thread<Decoder>(threads, model, DecoderSettings{.bare = true});
  const auto link_batch = [&](std::size_t index, PairBatch& batch) {
    corpus.load(index, batch);
    std::vector<ScoredCell> cells;
    decoders[thread_index()].align(batch, [&](const DecodedPair& pair) {
      Lesson& lesson = part(index)[pair.pair];
      const auto agreed = [](float forward, float reverse) { return std::min(forward, reverse); };
      for (const auto& [i, j, value] :
           pair.inference->posteriors().select(agreed, least_link, cells)) {
        lesson.links.push_back(
            {{lesson.stems.source[i], lesson.stems.target[j]}, certain_link * value});
      }
      lesson.links.shrink_to_fit();
    });
  };
  map_in_order<PairBatch>(threads, corpus.batch_count(), link_batch,
                          [&](auto&&...) { execution.progress->advance(1); });
  return std::move(lessons_);
}

}  // namespace interlin::aligner::beads
