#include "aligner/words/training/training_pass.hpp"

#include <algorithm>

#include "interlin/execution/parallel.hpp"

namespace interlin::aligner {
namespace {

/// The counts by class are few, so about this many source tokens settle them.
constexpr double class_tokens = 100'000;

/// A pair is noise if the model knows nearly all its words, and still finds them hardly likelier
/// than by chance. One of new words may be all that there is to learn them from.
bool is_noise(const PairView& pair, double likelihood, const Model& model) {
  constexpr double least_nats_a_token = 0.3;
  constexpr float known_links = 3;
  const std::size_t tokens = pair.length(Side::source) + pair.length(Side::target);
  if (likelihood >= least_nats_a_token * tokens) return false;
  std::size_t known = 0;
  for (const Side side : both_sides) {
    known += std::ranges::count_if(pair.tokens[side], [&](FormId form) {
      return model.lexicon.traits(side, pair.words.forms[side][form].word.id()).translations >=
             known_links;
    });
  }
  return known >= 6 && 4 * known >= 3 * tokens;
}

double class_cutoff(const Model& model, const TrainingData& data, const PassKind& kind) {
  if (!kind.slice || !model.parts().agreement) return kind.class_share;
  return kind.slice->from + class_tokens / (data.survey.form_counts.source.token_count() + 1.0);
}

/// From 0 to just under 1.
double share_of(std::uint64_t hash) { return (hash >> 11) * 0x1p-53; }

}  // namespace

TrainingPass::TrainingPass(Model& model, const TrainingData& data, const PassKind& kind,
                           const Execution& execution)
    : model_(model),
      data_(data),
      kind_(kind),
      execution_(execution),
      class_cutoff_(class_cutoff(model, data, kind)),
      workers_(execution.threads),
      totals_(model, data.corpus.memory()) {}

std::size_t TrainingPass::chunk_count() const {
  return kind_.slice ? data_.corpus.batch_count() : data_.survey.sample.size();
}

void TrainingPass::load_slice(std::size_t chunk, PairBatch& batch) const {
  data_.corpus.load(chunk, batch);
  // A repeated pair is no new evidence, but the textbook models count it.
  const PairSelection& chosen = data_.corpus.selection();
  const auto& is_counted =
      (model_.parts().agreement ? chosen.is_distinct : chosen.is_usable)[chunk];
  const auto [from, to] = kind_.slice.value_or(Slice());
  std::vector<std::uint32_t> pairs;
  for (std::uint32_t pair = 0; pair < batch.size(); ++pair) {
    const double share = share_of(batch.hashes[pair]);
    if (share < from || share >= to) continue;
    if (is_counted[pair]) pairs.push_back(pair);
  }
  if (pairs.size() < batch.size()) batch = batch.select(pairs);
}

double TrainingPass::count_group(PairGroup group, bool by_class, BatchCounts& counts) const {
  GroupInference& inference = workers_[thread_index()].inference;
  inference.reset(model_, group, kind_.jumps);
  ByLane<float> least{};
  std::ranges::transform(group, least.begin(), [&](const PairView* pair) {
    return BatchCounts::least_mean(*pair, kind_.counting);
  });
  const bool counts_moves = by_class && kind_.jumps;
  inference.infer(least, counts_moves);

  const bool skips_noise = kind_.slice && model_.parts().agreement;
  double likelihood = 0;
  for (std::size_t lane = 0; lane < group.size(); ++lane) {
    const double own = inference.log_likelihood(lane);
    likelihood += own;
    if (counts_moves) inference.add_moves(lane, counts.by_class.moves);
    if (skips_noise && is_noise(*group[lane], own, model_)) continue;
    counts.add(*group[lane], inference.posteriors(lane), kind_.counting, by_class);
  }
  return likelihood;
}

double TrainingPass::expect(std::size_t chunk, BatchCounts& counts) const {
  Worker& worker = workers_[thread_index()];
  if (kind_.slice) load_slice(chunk, worker.batch);
  const PairBatch& batch = kind_.slice ? worker.batch : data_.survey.sample[chunk];

  counts.reset(batch, data_.corpus.memory());
  double likelihood = 0;
  std::vector<const PairView*> chosen;
  worker.view.for_each_slice(model_, batch, [&](std::span<const PairView> pairs) {
    for (const bool by_class : {false, true}) {
      chosen.clear();
      for (const PairView& pair : pairs) {
        if ((share_of(batch.hashes[pair.index]) < class_cutoff_) == by_class)
          chosen.push_back(&pair);
      }
      for_each_group(chosen,
                     [&](PairGroup group) { likelihood += count_group(group, by_class, counts); });
    }
  });
  counts.flush();
  return likelihood;
}

void TrainingPass::maximise() {
  // The old parameters and the workspaces have served; the new tables need their room.
  workers_.clear();
  model_.lexicon = {};
  const Weighting kept = kind_.kept;
  if (kept.words > 0) totals_.add(model_.counts, kind_.counting, kept);
  model_.counts = {};
  // What was kept holds that much of the prior already.
  totals_.add(data_.prior, kind_.counting, {1 - kept.words, 1 - kept.classes});
  model_.counts = totals_.take();
  model_.estimate(execution_);
  workers_.resize(execution_.threads);
}

}  // namespace interlin::aligner
