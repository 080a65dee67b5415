#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "aligner/glossary/counts/linked_text.hpp"
#include "aligner/glossary/counts/pair_table.hpp"

namespace interlin::aligner {

/// What the links say for one source and one target.
struct LinkCount {
  std::size_t count = 0;
  /// The sum of the links' probabilities.
  double weight = 0;
  /// The pair that shows the link best: a sure link in a pair of readable length.
  std::size_t example = 0;
  float example_cost = std::numeric_limits<float>::max();
  /// How many different pairs it comes from, up to a few, and the low bits of the last one's
  /// position.
  std::uint32_t pairs : 3 = 0;
  std::uint32_t last_pair : 29 = 0;

  void add(float probability, const LinkedPairs::Pair& pair) {
    constexpr std::uint32_t most_pairs = 7;
    const std::uint32_t position = pair.position & ((1U << 29) - 1);
    if (pairs == 0 || (pair.is_first && position != last_pair && pairs < most_pairs)) ++pairs;
    last_pair = position;
    constexpr float ideal_tokens = 16;
    constexpr float tokens_per_doubt = 100;
    ++count;
    weight += probability;
    const float cost = std::abs(pair.size() - ideal_tokens) + tokens_per_doubt * (1 - probability);
    if (cost < example_cost) {
      example = pair.position;
      example_cost = cost;
    }
  }
};

using LinkCounts = PairTable<LinkCount>;

inline LinkCounts::Ids ids_of(Side side, text::WordId own, text::WordId others) {
  return side == Side::source ? LinkCounts::Ids{own, others} : LinkCounts::Ids{others, own};
}

}  // namespace interlin::aligner
