#pragma once

#include <span>

#include "tagger/model/inventory.hpp"
#include "tagger/training/corpus.hpp"
#include "tagger/training/unsupervised/anchored_hmm.hpp"

namespace interlin::tagger {

// The three starts of Baum-Welch. Each keeps the order of the sentences.

/// From the lexicon in `inventory` alone.
Start start_from_lexicon(std::span<const CodedSentence* const> sentences,
                         const Inventory& inventory);

/// From word classes, one for each tag of `inventory`.
Start start_from_clusters(std::span<const CodedSentence* const> sentences,
                          const Inventory& inventory);

/// From the words that are labelled, which keep their tags. A form's symbol is its id.
Start start_from_labels(std::span<const CodedSentence* const> sentences,
                        const Inventory& inventory);

}  // namespace interlin::tagger
