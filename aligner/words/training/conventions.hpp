#pragma once

#include "aligner/corpus/pair_batch.hpp"
#include "aligner/words/model/model.hpp"

namespace interlin::aligner {

PairBatch batch_of(std::span<const Correction> pairs, const TextSettings& settings);

/// Fits an estimated model's `conventions` to its corrections, if it has any.
void learn_conventions(Model& model);

}  // namespace interlin::aligner
