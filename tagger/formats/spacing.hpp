#pragma once

#include <string>

#include "interlin/tagger/sentence.hpp"

namespace interlin::tagger {

/// Gives the words offsets into their tokens written out with their spaces.
void place_words(Sentence& sentence);

/// The sentence's tokens, with a space wherever `space_after` says.
std::string written_out(const Sentence& sentence);

}  // namespace interlin::tagger
