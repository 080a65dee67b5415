#include "aligner/engine/corpus/survey.hpp"

#include "aligner/engine/corpus/sample.hpp"
#include "interlin/run/parallel.hpp"

namespace interlin::aligner {
namespace {

/// A batch, and how often each of its forms occurs in its distinct pairs.
struct CountedBatch {
  PairBatch pairs;
  BySide<std::vector<std::uint32_t>> counts;

  void count(const std::vector<bool>& is_first) {
    for (const Side side : both_sides) {
      counts[side].assign(pairs.sides[side].forms.size(), 0);
      for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
        if (!is_first[pair]) continue;
        for (const FormId form : pairs.sides[side][pair]) ++counts[side][form];
      }
    }
  }
};

}  // namespace

Survey::Survey(const Corpus& corpus, const Execution& execution)
    : form_counts{FormCounts(corpus.memory().words), FormCounts(corpus.memory().words)} {
  Cluster& cluster = *execution.cluster;
  const auto& is_first = corpus.distinct().is_first;
  Sample chosen(corpus.settings());
  execution.progress->begin("counting words", corpus.batch_count());
  map_in_order<CountedBatch>(
      execution.threads, corpus.batch_count(),
      [&](std::size_t index, CountedBatch& batch) {
        corpus.load(index, batch.pairs);
        batch.count(is_first[index]);
      },
      [&](std::size_t index, const CountedBatch& batch) {
        for (const Side side : both_sides) {
          form_counts[side].add<std::uint32_t>(batch.pairs.sides[side].forms, batch.counts[side]);
        }
        for (std::size_t pair = 0; pair < batch.pairs.size(); ++pair) {
          if (is_first[index][pair]) chosen.offer(batch.pairs, pair);
        }
        execution.progress->advance(1);
      });

  if (cluster.size() > 1) {
    for (const Side side : both_sides) form_counts[side].share(cluster);
    chosen.share(cluster);
  }
  sample = chosen.batches();
  sample_is_whole = chosen.is_whole();
}

}  // namespace interlin::aligner
