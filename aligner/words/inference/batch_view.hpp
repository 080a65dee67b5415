#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "aligner/words/inference/pair_view.hpp"

namespace interlin::aligner {

/// Shows a batch as a model sees it, for training and for decoding alike. Keep one for each thread.
class BatchView {
 public:
  /// Calls `visit` with each slice of the pairs that have two sides, in order. Meanwhile the thread
  /// takes denormal numbers for 0.
  void for_each_slice(const Model& model, const PairBatch& batch,
                      const std::function<void(std::span<const PairView>)>& visit);

 private:
  BatchWords words_;
  CellWeights weights_;
  std::vector<std::uint32_t> slice_;
  std::vector<PairView> views_;
};

}  // namespace interlin::aligner
