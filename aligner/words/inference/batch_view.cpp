#include "aligner/words/inference/batch_view.hpp"

#include "interlin/kernels/denormals.hpp"

namespace interlin::aligner {

namespace {

/// More cells at once would spread the cost of loading the lexicon's rows, but leave the cache.
constexpr std::size_t slice_cells = 2'000'000;

}  // namespace

void BatchView::for_each_slice(const Model& model, const PairBatch& batch,
                               const std::function<void(std::span<const PairView>)>& visit) {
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
    views_.clear();
    views_.reserve(slice_.size());
    for (const std::uint32_t index : slice_) {
      views_.push_back({index,
                        {batch.sides.source[index], batch.sides.target[index]},
                        words_,
                        cells.first(batch.cells(index)),
                        batch,
                        model.encoder_factors.find(batch, index)});
      cells = cells.subspan(batch.cells(index));
    }
    visit(views_);
  }
}

}  // namespace interlin::aligner
