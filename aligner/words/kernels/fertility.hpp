#pragma once

#include <cstddef>

#include "interlin/kernels/banded.hpp"

namespace interlin::aligner {

/// `posteriors` holds `steps` rows of a walk along `band`. Discounts the moves to places that other
/// steps also move to, as a Poisson model of visits would, and makes each row sum to 1 again.
void discourage_revisits(const kernels::Band& band, float* posteriors, std::size_t steps,
                         float strength);

}  // namespace interlin::aligner
