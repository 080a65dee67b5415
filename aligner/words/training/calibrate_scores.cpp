#include "aligner/words/training/calibrate_scores.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "aligner/words/decoding/pair_score.hpp"
#include "interlin/containers/quantile.hpp"
#include "interlin/execution/parallel.hpp"

namespace interlin::aligner {
namespace {

constexpr std::size_t sample_tokens = 300'000;
constexpr std::size_t fewest_pairs = 100;
constexpr std::size_t few_tokens = 200;

using Measures = std::vector<PairMeasure>;

/// Gives each source the next pair's target.
PairBatch decoys_of(PairBatch batch) {
  std::vector<std::uint32_t> order(batch.size());
  std::iota(order.begin(), order.end(), 1);
  order.back() = 0;
  batch.sides.target = batch.select(order).sides.target;
  return batch;
}

Measures measure(const std::vector<PairBatch>& batches, const Model& model, int threads) {
  Measures all;
  auto decoders = per_thread<Decoder>(threads, model, scoring);
  map_in_order<Measures>(
      threads, batches.size(),
      [&](std::size_t index, Measures& measures) {
        measures.clear();
        decoders[thread_index()].align(batches[index], [&](const DecodedPair& pair) {
          measures.push_back(measure_pair(pair, model));
        });
      },
      [&](std::size_t, const Measures& measures) {
        all.insert(all.end(), measures.begin(), measures.end());
      });
  return all;
}

/// The value that a `share` of the pairs are under.
template <class Value>
float quantile(const Measures& pairs, float share, Value value_of) {
  std::vector<float> values(pairs.size());
  std::ranges::transform(pairs, values.begin(), value_of);
  return interlin::quantile(std::move(values), share);
}

ScoreCalibration fit(const Measures& pairs, const Measures& decoys) {
  // The borderline lies this far from noise to an ordinary pair.
  constexpr float way_up = 0.25F;
  constexpr float spreads_per_median_deviation = 1.48F;
  float noise = 0;
  for (const PairMeasure& decoy : decoys) noise += decoy.support / decoys.size();
  // The median of the pairs that do better than most decoys, however much of the corpus is noise.
  const float high_noise = quantile(decoys, 0.8F, &PairMeasure::support);
  const float poor = std::ranges::count_if(
      pairs, [&](const PairMeasure& pair) { return pair.support < high_noise; });
  const float good =
      quantile(pairs, std::min(0.9F, (1 + poor / pairs.size()) / 2), &PairMeasure::support);

  const float usual =
      quantile(pairs, 0.5F, [](const PairMeasure& pair) { return length_ratio(pair.lengths); });
  const float deviation = quantile(pairs, 0.5F, [&](const PairMeasure& pair) {
    return std::abs(length_ratio(pair.lengths) - usual) * steadiness(pair.lengths);
  });
  // Where decoys do nearly as well as the pairs, as in a list of words seen once each, the model
  // cannot tell noise, and must not guess.
  const bool can_tell = good > 2 * noise && good > ScoreCalibration().borderline;
  return {can_tell ? noise + way_up * (good - noise) : 0, usual,
          spreads_per_median_deviation * deviation};
}

}  // namespace

void calibrate_scores(const Corpus& corpus, Model& model, const Execution& execution) {
  if (corpus.selection().count < fewest_pairs) {
    // A model that was trained further still has its earlier corpus's.
    if (model.words.source.token_count() < few_tokens) model.calibration.borderline = 0;
    return;
  }
  execution.progress->begin("measuring pairs", 0);
  std::vector<PairBatch> batches = corpus.draw_sample(sample_tokens);
  const Measures pairs = measure(batches, model, execution.threads);
  if (pairs.size() < fewest_pairs) return;
  std::ranges::transform(batches, batches.begin(), decoys_of);
  model.calibration = fit(pairs, measure(batches, model, execution.threads));
}

}  // namespace interlin::aligner
