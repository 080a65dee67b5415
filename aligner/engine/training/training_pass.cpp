#include "aligner/engine/training/training_pass.hpp"

#include <algorithm>
#include <functional>

#include "interlin/run/parallel.hpp"

namespace interlin::aligner {
namespace {

/// The counts by class are few, so about this many source tokens settle them.
constexpr double class_tokens = 100'000;

std::uint64_t class_cutoff(const Model& model, const TrainingData& data, const PassKind& kind) {
  const double share = class_tokens / (data.survey.form_counts.source.token_count() + 1.0);
  const bool count_all = kind.on_sample || !model.parts().agreement || share >= 1;
  return count_all ? UINT64_MAX : static_cast<std::uint64_t>(share * 0x1p64);
}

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
  return kind_.on_sample ? data_.survey.sample.size() : data_.corpus.batch_count();
}

double TrainingPass::expect(std::size_t chunk, BatchCounts& counts) const {
  auto& [loaded, batch_inference] = workers_[thread_index()];
  const bool sampled = kind_.on_sample;
  if (!sampled) data_.corpus.load(chunk, loaded);
  const PairBatch& batch = sampled ? data_.survey.sample[chunk] : loaded;
  // A repeated pair is no new evidence, but the textbook models count it.
  const std::vector<bool> every_pair;
  const auto& wanted =
      sampled || !model_.parts().agreement ? every_pair : data_.corpus.distinct().is_first[chunk];

  counts.reset(batch, data_.corpus.memory());
  double likelihood = 0;
  const auto count = [&](const PairView& pair, PairInference& inference) {
    const bool by_class = batch.hashes[pair.index] <= class_cutoff_;
    likelihood += inference.infer(by_class ? &counts.by_class.moves : nullptr);
    counts.add(pair, inference, kind_.counting, by_class);
  };
  batch_inference.run(model_, batch, wanted, kind_.jumps, count);
  counts.flush();
  return likelihood;
}

void TrainingPass::maximise() {
  // The old parameters and the workspaces have served; the new tables need their room.
  workers_.clear();
  model_.lexicon = {};
  model_.counts = {};
  totals_.add(data_.prior, kind_.counting);
  model_.counts = totals_.take();
  model_.estimate(execution_);
  workers_.resize(execution_.threads);
}

}  // namespace interlin::aligner
