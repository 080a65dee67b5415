#include "aligner/words/inference/batch_inference.hpp"

#include "interlin/kernels/denormals.hpp"

namespace interlin::aligner {

namespace {

/// More cells at once would spread the cost of loading the lexicon's rows, but leave the cache.
constexpr std::size_t slice_cells = 2'000'000;

}  // namespace

void BatchInference::run(const Model& model, const PairBatch& batch, bool jumps,
                         const Visit& visit) {
  const kernels::FlushDenormals flush;
  words_.look_up(model, batch);
  weights_.bind(model, batch, words_);

  for (std::size_t next = 0; next < batch.size();) {
    slice_.clear();
    for (std::size_t cells = 0; next < batch.size(); ++next) {
      if (batch.cells(next) == 0) continue;
      cells += batch.cells(next);
      if (cells > slice_cells && !slice_.empty()) break;
      slice_.push_back(next);
    }
    std::span<const PackedWeights> cells = weights_.compute(slice_);
    for (const std::uint32_t index : slice_) {
      const PairView pair{index,  {batch.sides.source[index], batch.sides.target[index]},
                          words_, cells.first(batch.cells(index)),
                          batch,  model.encoder_factors.find(batch, index)};
      inference_.reset(model, pair, jumps);
      visit(pair, inference_);
      cells = cells.subspan(pair.cells.size());
    }
  }
}

}  // namespace interlin::aligner
