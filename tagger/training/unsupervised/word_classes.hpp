#pragma once

#include "interlin/execution/execution.hpp"
#include "tagger/training/corpus.hpp"

namespace interlin::tagger {

/// Gives the words their classes in a few clusterings of the raw sentences, for the guesser.
void add_word_classes(Corpus& corpus, const Execution& execution);

}  // namespace interlin::tagger
