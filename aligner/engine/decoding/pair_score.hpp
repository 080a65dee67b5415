#pragma once

#include "aligner/engine/decoding/decoder.hpp"

namespace interlin::aligner {

/// How much a pair looks like a translation, from 0 to 1, whatever its length.
struct PairScore {
  /// What counts most against the pair.
  enum class Flaw { empty_side, untranslated, incomplete, unrelated };

  float value = 0;
  Flaw flaw = Flaw::empty_side;
};

PairScore score_pair(const DecodedPair& alignment);

}  // namespace interlin::aligner
