#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "aligner/words/inference/pair_inference.hpp"

namespace interlin::aligner {

/// Takes a model through the pairs of a batch, for training and for decoding alike. What it finds
/// for a pair does not depend on the rest of the batch. Keep one for each thread.
class BatchInference {
 public:
  using Visit = std::function<void(const PairView&, PairInference&)>;

  /// Calls `visit` in order for each pair that has two sides, with the inference reset to it.
  void run(const Model& model, const PairBatch& batch, bool jumps, const Visit& visit);

 private:
  BatchWords words_;
  CellWeights weights_;
  PairInference inference_;
  std::vector<std::uint32_t> slice_;
};

}  // namespace interlin::aligner
