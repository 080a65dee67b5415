#pragma once

#include <cstdint>

#include "aligner/links/symmetrize.hpp"

namespace interlin::aligner {

enum class Decoding : std::uint8_t {
  /// The links that the two directions together find likely.
  posterior,
  /// One direction's Viterbi links.
  forward,
  reverse,
  /// Both directions' Viterbi links, merged.
  symmetrized,
};

struct LinkOptions {
  Decoding decoding = Decoding::posterior;
  /// For `symmetrized`.
  Symmetrization method = Symmetrization::grow_diag_final_and;

  /// For `posterior`: a link's probability must exceed this.
  double threshold = 0.5;
  /// For `posterior`: also link the unlinked words that belong with a linked neighbour, as people
  /// do. A dictionary is better without.
  bool complete_phrases = true;
};

}  // namespace interlin::aligner
