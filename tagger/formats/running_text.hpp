#pragma once

#include <string>
#include <vector>

#include "interlin/segment/segmenter.hpp"
#include "interlin/tagger/sentence.hpp"

namespace interlin::tagger {

/// Gives the words offsets into their tokens written out with their spaces.
void place_words(Sentence& sentence);

/// The sentence's tokens, with a space wherever `space_after` says.
std::string written_out(const Sentence& sentence);

/// Appends the sentences of the passages.
void cut_passages(std::span<const segment::Passage> passages, segment::Segmenter& segmenter,
                  std::vector<Sentence>& sentences);

/// A sentence for the segmenter to learn from, with tags for categories.
segment::Sentence as_segmented(const Sentence& sentence);

}  // namespace interlin::tagger
