#pragma once

#include <span>

#include "interlin/classifier/weights.hpp"
#include "interlin/execution/execution.hpp"
#include "tagger/model/inventory.hpp"
#include "tagger/training/corpus.hpp"

namespace interlin::tagger {

/// Trains the second pass on fully labelled sentences. It must see the HMM err as it will on new
/// text, so each part of the corpus is tagged by an HMM counted from the other parts.
classifier::Weights train_reweighting(std::span<const CodedSentence> sentences,
                                      const Inventory& inventory, const Execution& execution);

}  // namespace interlin::tagger
