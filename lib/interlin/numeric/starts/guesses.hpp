#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "interlin/numeric/starts/scales.hpp"

namespace interlin::numeric {

/// Guesses which emitter made each row: its state times the components, plus its component. Guesses
/// of different numbers look at the rows in different ways.
std::vector<std::ptrdiff_t> guess_emitters(const Parameters& model, const Series& series,
                                           const Scales& scales, std::uint64_t seed,
                                           std::size_t number);

}  // namespace interlin::numeric
