#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "aligner/bitext/batches/batch_reader.hpp"
#include "aligner/corpus/pair_batch.hpp"
#include "aligner/words/decoding/decoder.hpp"
#include "interlin/execution/execution.hpp"
#include "interlin/execution/parallel.hpp"

namespace interlin::aligner {

/// Consecutive pairs of a bitext, as text and as ids.
struct Batch {
  /// Its position among the batches, and its first pair's among the pairs.
  std::size_t index = 0;
  std::size_t first_pair = 0;
  /// Empty if the bitext was stored without them.
  RecordBatch records;
  PairBatch pairs;
  /// Their tags, as far as they are known.
  BySide<std::string> languages;
};

/// One pass over a bitext, in the stages of a pipeline.
class BatchSource {
 public:
  virtual ~BatchSource() = default;

  /// Starts the next batch, or returns false at the end. One call at a time.
  virtual bool begin(Batch& batch) = 0;
  /// Does the rest of the work for a batch. Many at a time.
  virtual void complete(Batch& batch) = 0;
  /// How many threads may work on it.
  virtual int threads() const = 0;
  /// How its records become tokens.
  virtual const ReadSettings& options() const = 0;
};

/// Aligns every pair. Each batch has a `Result`, which is reused for later ones:
///   `visit(const Batch&, const DecodedPair&, Result&)`  for each pair; many batches at a time;
///   `collect(const Batch&, Result&)`                  for each batch, in order.
template <class Result, class Visit, class Collect>
void align_batches(BatchSource& source, const Model& model, const DecoderSettings& options,
                   Visit visit, Collect collect) {
  struct Task {
    Batch batch;
    Result result;
  };
  auto decoders = per_thread<Decoder>(source.threads(), model, options);
  run_pipeline<Task>(
      source.threads(), [&](Task& task) { return source.begin(task.batch); },
      [&](Task& task) {
        source.complete(task.batch);
        decoders[thread_index()].align(task.batch.pairs, [&](const DecodedPair& alignment) {
          visit(task.batch, alignment, task.result);
        });
      },
      [&](Task& task) { collect(task.batch, task.result); });
}

/// Aligns every pair, and calls `collect` for each batch, in order, with the links of its pairs.
inline void collect_links(
    BatchSource& source, const Model& model, const DecoderSettings& options,
    const std::function<void(const Batch&, std::span<const Links>)>& collect) {
  align_batches<std::vector<Links>>(
      source, model, options,
      [](const Batch&, const DecodedPair& alignment, std::vector<Links>& links) {
        if (links.size() == alignment.pair) links.emplace_back();
        links[alignment.pair] = alignment.links;
      },
      [&](const Batch& batch, const std::vector<Links>& links) {
        collect(batch, std::span(links).first(batch.pairs.size()));
      });
}

}  // namespace interlin::aligner
