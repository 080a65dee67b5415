#pragma once

#include <cstddef>

#include "interlin/aligner/variant.hpp"

// A variant is a list of parts. Each default below is the textbook's.

namespace interlin::aligner {

struct LexiconParts {
  /// How many of a word's levels count: itself, then its prefixes.
  std::size_t levels = 1;
  /// How many counts of the next level's estimate each level mixes in.
  float smoothing = 0.01F;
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
  /// Taken off every pair's count in a large corpus, at every level.
  float discount = 0;
};

struct JumpParts {
  /// The probability that a word goes to NULL.
  float null_probability = 0.2F;
  /// The share of each jump that is spread evenly over the sentence.
  float uniform_share = 0;
  /// Jumps depend on the classes of the words around them.
  bool by_class = false;
};

/// What is added to the lexicon's weights in a pass with jumps.
struct CellParts {
  bool affinity = false;
  /// What every link weighs beyond the lexicon's say, which lets position alone place a word.
  float floor = 1e-12F;
  /// More between two function words, which stand in for each other more freely than they agree.
  float function_word_floor = 0;
};

struct Parts {
  LexiconParts lexicon = {};
  bool word_order = false;
  JumpParts jumps = {};
  CellParts cells = {};
  /// How strongly a word that one link has taken turns away others.
  float fertility = 0;
  /// The directions are trained to agree, in few passes, on each distinct pair once.
  bool agreement = false;
  /// Unlinked words may join a linked neighbour.
  bool phrase_completion = false;
};

const Parts& parts_of(Variant variant);

}  // namespace interlin::aligner
