#pragma once

#include <vector>

#include "interlin/segment/segmenter.hpp"
#include "interlin/tagger/sentence.hpp"

namespace interlin::tagger {

/// Appends the sentences of the passages.
void cut_passages(std::span<const segment::Passage> passages, segment::Segmenter& segmenter,
                  std::vector<Sentence>& sentences);

/// A sentence for the segmenter to learn from, with tags for categories.
segment::Sentence as_segmented(const Sentence& sentence);

}  // namespace interlin::tagger
