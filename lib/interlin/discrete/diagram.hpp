#pragma once

#include <string>

#include "interlin/discrete/model.hpp"

namespace interlin::discrete {

/// The model in Graphviz's dot language: every possible start and transition, and the likeliest
/// symbols of each state or arc. Probabilities have three digits.
std::string diagram(const Model& model);

}  // namespace interlin::discrete
