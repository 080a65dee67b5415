#pragma once

#include <span>

#include "interlin/run/execution.hpp"
#include "tagger/core/sentence.hpp"
#include "tagger/segmentation/conventions.hpp"

namespace interlin::tagger {

/// Learns from sentences whose `space_after` marks and multiwords show how they were written.
Conventions learn_conventions(std::span<const Sentence> sentences, const Execution& execution);

}  // namespace interlin::tagger
