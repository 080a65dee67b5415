#pragma once

#include <cstdint>
#include <vector>

#include "interlin/discrete/model.hpp"

// What a model's states do in the long run, whatever they emit.

namespace interlin::discrete {

/// The probability of being in each state `steps` steps after each other: [from][to].
std::vector<double> transitions_after(const Model& model, std::uint64_t steps);

/// One stationary distribution for each closed class of states, in the order of their first states.
/// Every mixture of them is stationary too. Most chains have exactly one.
std::vector<std::vector<double>> stationary_distributions(const Model& model);

}  // namespace interlin::discrete
