#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "aligner/corpus/survey.hpp"
#include "aligner/words/inference/batch_view.hpp"
#include "aligner/words/inference/group_inference.hpp"
#include "aligner/words/model/model.hpp"
#include "aligner/words/training/batch_counts.hpp"
#include "aligner/words/training/total_counts.hpp"

namespace interlin::aligner {

/// The pairs whose hash, as a share of all hashes, is at least `from` and below `to`.
struct Slice {
  double from = 0;
  double to = 1;
};

struct PassKind {
  Counting counting;
  /// Without jumps it is a pass of IBM Model 1.
  bool jumps;
  /// None: the sample.
  std::optional<Slice> slice = {};
  /// How much of the counts so far is added to the pass's own.
  Weighting kept = {0, 0};
  /// The counts by class are taken on the sample's pairs whose rank, as a share, is below this.
  double class_share = 1;
};

/// What every pass of a run works from.
struct TrainingData {
  const Corpus& corpus;
  Survey survey;
  /// An earlier model's counts and the seeds', which each pass adds to its own.
  Counts prior = {};
};

/// A model and its corpus, as a problem for the EM driver.
class TrainingPass {
 public:
  using Scratch = BatchCounts;

  TrainingPass(Model& model, const TrainingData& data, const PassKind& kind,
               const Execution& execution);

  std::size_t chunk_count() const;
  double expect(std::size_t chunk, BatchCounts& counts) const;
  void collect(BatchCounts& counts) { totals_.add(counts); }
  void share(Cluster& cluster) { totals_.share(cluster); }
  void maximise();

  /// Whether the bound on memory has cost any pairs of words.
  bool overflowed() const { return totals_.overflowed(); }

 private:
  struct Worker {
    PairBatch batch;
    BatchView view;
    GroupInference inference;
  };

  void load_slice(std::size_t chunk, PairBatch& batch) const;
  double count_group(PairGroup group, bool by_class, BatchCounts& counts) const;

  Model& model_;
  const TrainingData& data_;
  PassKind kind_;
  Execution execution_;
  /// The counts by class are taken on the pairs whose hash, as a share, is below this.
  double class_cutoff_;
  mutable std::vector<Worker> workers_;  // One for each thread.
  TotalCounts totals_;
};

}  // namespace interlin::aligner
