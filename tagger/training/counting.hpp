#pragma once

#include <span>
#include <vector>

#include "tagger/model/counted_hmm.hpp"
#include "tagger/model/inventory.hpp"
#include "tagger/training/corpus.hpp"

namespace interlin::tagger {

/// What an HMM is counted from.
struct LabelledText {
  std::vector<const CodedSentence*> sentences;
  /// Fractional counts of tags by form, for words that the sentences do not label.
  std::span<const CountTable::Event> guessed_tags = {};
};

LabelledText evidence_of(std::span<const CodedSentence> sentences,
                         std::span<const CountTable::Event> guessed_tags = {});

/// Counts the labelled words and their labelled neighbours.
Counts count_tags(const LabelledText& evidence, const WordList& words);

/// Estimates the whole HMM, with its guesser.
CountedHmm count_hmm(const LabelledText& evidence, const Inventory& inventory);

}  // namespace interlin::tagger
