#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "aligner/corpus/corpus.hpp"
#include "aligner/inference/batch_inference.hpp"
#include "aligner/model/model.hpp"
#include "aligner/training/link_tally.hpp"

namespace interlin::aligner {

/// How the two directions' posteriors of a link become its counts.
enum class Counting : std::uint8_t {
  /// Each direction counts its own, which is plain EM.
  separate,
  /// Both count the mean, for a first pass whose posteriors are all small.
  mean,
  /// Both count the product, so that they learn to agree (Liang, Taskar and Klein, 2006).
  product,
};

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
  struct Scratch {
    LinkTally links;
    BySide<std::vector<WordId>> words;
    BySide<std::vector<std::uint32_t>> occurrences;  // Of those words.
    BySide<std::vector<FixedCount>> moves;
  };

  Pass(Model& model, const Corpus& corpus, const PassOptions& options, const Execution& execution);

  std::size_t chunk_count() const;
  double expect(std::size_t chunk, Scratch& scratch) const;
  void collect(const Scratch& scratch);
  void share(Cluster& cluster);
  void maximise();

  /// Whether the bound on memory has cost any pairs of words.
  bool overflowed() const { return links_.overflowed(); }

 private:
  struct Worker {
    PairBatch batch;
    BatchInference inference;
    std::vector<LinkTally::Entry> entries;
  };

  void list_links(const PairView& pair, const LinkPosteriors& posteriors, Worker& worker,
                  LinkTally& tally) const;
  void clear_totals();
  void add_prior();

  Model& model_;
  const Corpus& corpus_;
  PassOptions options_;
  Execution execution_;
  /// Jumps are counted on the pairs whose hash is below this.
  std::uint64_t jump_cutoff_;
  mutable std::vector<Worker> workers_;  // One for each thread.

  LinkTally links_;
  BySide<std::vector<std::int64_t>> occurrences_;
  BySide<std::vector<FixedCount>> moves_;
};

}  // namespace interlin::aligner
