#pragma once

#include "interlin/classifier/weights.hpp"
#include "tagger/model/counts.hpp"
#include "tagger/model/inventory.hpp"

namespace interlin::tagger {

/// Fits a log-linear model of P(tag | `guesser_features`) to the rare words, which resemble unknown
/// ones.
classifier::Weights train_guesser(const Inventory& inventory, const Counts& counts);

}  // namespace interlin::tagger
