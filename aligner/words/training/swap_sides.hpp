#pragma once

#include "aligner/words/model/model.hpp"

namespace interlin::aligner {

/// The model whose source is this one's target, and the other way round.
Model swap_sides(const Model& model, const Execution& execution);

}  // namespace interlin::aligner
