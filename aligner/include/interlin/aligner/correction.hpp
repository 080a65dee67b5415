#pragma once

#include <string>
#include <vector>

#include "interlin/aligner/links.hpp"
#include "interlin/aligner/side.hpp"

namespace interlin::aligner {

/// A pair as a person has linked it, in the tokens that the aligner gives it.
struct Correction {
  BySide<std::vector<std::string>> tokens;
  Links links;
  /// Links that are neither right nor wrong, and so teach nothing.
  Links possible_links = {};
};

}  // namespace interlin::aligner
