#pragma once

#include <vector>

#include "interlin/segment/sentence.hpp"
#include "interlin/tagger/sentence.hpp"

namespace interlin::tagger {

/// Moves what the segmenter has cut to the end of `sentences`, and leaves `cut` empty.
void take_segmented(std::vector<segment::Sentence>& cut, std::vector<Sentence>& sentences);

/// A sentence for the segmenter to learn from, with tags for categories.
segment::Sentence as_segmented(const Sentence& sentence);

}  // namespace interlin::tagger
