#pragma once

#include <span>

#include "interlin/execution/execution.hpp"
#include "interlin/segment/conventions.hpp"
#include "interlin/segment/sentence.hpp"

namespace interlin::segment {

/// Learns from sentences whose `space_after` marks and multiwords show how they were written.
Conventions learn_conventions(std::span<const Sentence> sentences, const Execution& execution);

}  // namespace interlin::segment
