#pragma once

#include <span>
#include <string>

#include "aligner/corpus/memory_plan.hpp"
#include "aligner/words/model/model.hpp"

namespace interlin::aligner {

/// Adds known translations to a model's words and counts, as if each had been seen linked a few
/// times: enough to settle a rare word, too little to overrule a frequent one.
void add_seeds(std::span<const BySide<std::string>> seeds, Model& model, const MemoryPlan& memory);

}  // namespace interlin::aligner
