#pragma once

#include <array>
#include <cstddef>

#include "interlin/aligner/variant.hpp"

// A variant is a list of parts. Each default below is the textbook's.

namespace interlin::aligner {

/// The lexicon knows a word at three levels: itself, a long prefix and a short prefix.
inline constexpr std::size_t level_count = 3;

struct LexiconParts {
  /// How many of a word's levels count: itself, then its prefixes.
  std::size_t levels = 1;
  /// How many counts of the next level's estimate each level mixes in.
  std::array<float, level_count> smoothing{0.01F, 0.01F, 0.01F};
  /// Added to every word's share of its language. Without it, the more text there is, the more a
  /// rare word's first guess would confirm itself.
  float least_share = 0;
  /// A pair that has earned less than this in both directions is left out.
  float least_weight = 0;
  /// A word's rate of going to NULL starts as this many occurrences of the average.
  float null_smoothing = 0.01F;
  /// The highest that the average rate of linking is taken to be. Where nearly all words are
  /// linked, the few that once were not would be drawn to NULL for good.
  double most_linked = 0.999;
  /// Words that look alike count as linked.
  bool spelling = false;
  /// Words that are seldom linked attract less.
  bool link_rates = false;
};

struct JumpParts {
  /// The probability that a word goes to NULL.
  float null_probability = 0.2F;
  /// The share of each jump that is spread evenly over the sentence.
  float uniform_share = 0;
  /// Jumps depend on the classes of the words around them.
  bool by_class = false;
};

/// What changes the lexicon's weights. A pass without jumps has only the first.
struct CellParts {
  /// What a link between punctuation and a word is multiplied by.
  float mark_to_word = 1;
  bool affinity = false;
  /// What every link weighs beyond the lexicon's say, which lets position alone place a word.
  float floor = 1e-12F;
  /// More between two function words, which stand in for each other more freely than they agree.
  float function_word_floor = 0;
};

struct Parts {
  LexiconParts lexicon = {};
  /// Passes without jumps expect the links of a long pair to lie near its diagonal.
  bool near_diagonal = false;
  bool word_order = false;
  JumpParts jumps = {};
  CellParts cells = {};
  /// How strongly a word that one link has taken turns away others.
  float fertility = 0;
  /// The directions are trained to agree, in few passes, on each distinct pair once.
  bool agreement = false;
  /// Unlinked words may join a linked neighbour, a sentence without a counterpart stays unlinked,
  /// and probabilities are calibrated.
  bool careful_decoding = false;
};

const Parts& parts_of(Variant variant);

}  // namespace interlin::aligner
