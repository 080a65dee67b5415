#pragma once

#include <span>
#include <vector>

#include "aligner/sentences/lexicon/sentence_matcher.hpp"
#include "aligner/sentences/model/bead.hpp"

namespace interlin::aligner::beads {

/// A source sentence and a target sentence that may be translations.
struct Landmark {
  /// Where both start.
  Corner corner;
  /// The logarithm of a likelihood ratio.
  float evidence;
};

/// For each source sentence, the few target sentences that have its rare words' translations,
/// however far away they are; and the `earlier` beads. Sorted, and in time that grows with the
/// number of words.
std::vector<Landmark> find_landmarks(const Texts& texts, const PairOfSentence& own,
                                     std::span<const Bead> earlier, SentenceMatcher& matcher);

/// The likeliest series of landmarks that moves forward in both texts. It leaves out those that
/// chance could have put there.
std::vector<Corner> chain_landmarks(std::span<const Landmark> landmarks, Corner end);

}  // namespace interlin::aligner::beads
