#pragma once

#include "interlin/classifier/weights.hpp"
#include "tagger/model/counts.hpp"
#include "tagger/model/transitions.hpp"

namespace interlin::tagger {

/// A second-order hidden Markov model estimated by counting. A step to tag t and word w scores
///
///     P(t | t₋₂, t₋₁) · P(t | w) / P(t)
///       · P(t₋₁ | w, t) / P(t₋₁ | t) · P(t | w₋₁, t₋₁) / P(t | t₋₁)
///
/// where the last two ratios say how a word changes the company that its tag keeps.
struct CountedHmm {
  Counts counts;
  classifier::Weights guesser;
  Transitions transitions;  // Derived from the trigram counts.
};

}  // namespace interlin::tagger
