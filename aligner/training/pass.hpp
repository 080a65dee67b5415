#pragma once

#include <cstddef>
#include <vector>

#include "aligner/corpus/corpus.hpp"
#include "aligner/inference/batch_inference.hpp"
#include "aligner/model/model.hpp"
#include "aligner/training/batch_counts.hpp"
#include "aligner/training/total_counts.hpp"

namespace interlin::aligner {

struct PassOptions {
  Counting counting = Counting::product;
  /// Without jumps it is a pass of IBM Model 1.
  bool jumps = true;
  /// The batches to run on in place of the corpus's own.
  const std::vector<PairBatch>* sample = nullptr;
  /// Counts from elsewhere that are added to the pass's own.
  const Counts* prior = nullptr;
};

/// A model and its corpus, as a problem for the EM driver.
class Pass {
 public:
  using Scratch = BatchCounts;

  Pass(Model& model, const Corpus& corpus, const PassOptions& options, const Execution& execution);

  std::size_t chunk_count() const;
  double expect(std::size_t chunk, BatchCounts& counts) const;
  void collect(const BatchCounts& counts) { totals_.add(counts); }
  void share(Cluster& cluster) { totals_.share(cluster); }
  void maximise();

  /// Whether the bound on memory has cost any pairs of words.
  bool overflowed() const { return totals_.overflowed(); }

 private:
  struct Worker {
    PairBatch batch;
    BatchInference inference;
  };

  Model& model_;
  const Corpus& corpus_;
  PassOptions options_;
  Execution execution_;
  /// The counts by class are taken on the pairs whose hash is at most this.
  std::uint64_t class_cutoff_;
  mutable std::vector<Worker> workers_;  // One for each thread.
  TotalCounts totals_;
};

}  // namespace interlin::aligner
