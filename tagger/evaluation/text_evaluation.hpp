#pragma once

#include <span>
#include <string>

#include "interlin/tagger/scores.hpp"
#include "interlin/tagger/sentence.hpp"

// Scores as the script of the CoNLL 2018 shared task has them.

namespace interlin::tagger {

/// Only the features that are universal count, in any order.
bool same_features(const Word& gold, const Word& given);
/// Any lemma is right where the gold has none.
inline bool same_lemma(const Word& gold, const Word& given) {
  return gold.lemma.empty() || gold.lemma == given.lemma;
}

/// The sentences as they were written, with a blank line between paragraphs.
std::string running_text(std::span<const Sentence> sentences);

/// Compares two cuttings and taggings of the same text.
TextScores compare(std::span<const Sentence> gold, std::span<const Sentence> given);

}  // namespace interlin::tagger
