#pragma once

#include "aligner/words/decoding/decoder.hpp"

namespace interlin::aligner {

/// How pairs are decoded for these functions.
inline const DecoderSettings scoring{.bare = true};

/// What the model sees in a pair with two sides.
struct PairMeasure {
  /// Without punctuation, which languages use in their own ways.
  BySide<std::size_t> lengths;
  /// The lexicon's evidence for its links, for each token of the longer side.
  float support;
  /// The share of the longer side that both directions link, with evidence or without.
  float coverage;
  /// For each side, how much of its evidence is missing from one stretch of it, from 0 up.
  BySide<float> gaps;
};

PairMeasure measure_pair(const DecodedPair& decoded, const Model& model);

/// How much a pair looks like a translation, from 0 to 1. Under a half, it is noise.
struct PairScore {
  /// What counts most against the pair.
  enum class Flaw { empty_side, untranslated, incomplete, unrelated, numbers, placeholders };

  float value = 0;
  Flaw flaw = Flaw::empty_side;
};

/// `placeholders` is how many the two sides have in common. They are no tokens.
PairScore score_pair(const DecodedPair& decoded, const Model& model, std::size_t placeholders = 0);

}  // namespace interlin::aligner
