#pragma once

#include "aligner/engine/model/model.hpp"

namespace interlin::aligner {

/// Fits an estimated model's `conventions` to its corrections, if it has any.
void learn_conventions(Model& model);

}  // namespace interlin::aligner
