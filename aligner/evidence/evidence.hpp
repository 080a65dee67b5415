#pragma once

#include <cmath>
#include <cstddef>
#include <limits>

#include "aligner/evidence/pair_table.hpp"

namespace interlin::aligner {

/// What the links say for one source and one target.
struct Evidence {
  std::size_t count = 0;
  /// The sum of the links' probabilities.
  double weight = 0;
  /// The pair that shows the link best: a sure link in a pair of readable length.
  std::size_t example = 0;
  float example_cost = std::numeric_limits<float>::max();

  void add(float probability, std::size_t pair, std::size_t pair_tokens) {
    constexpr float ideal_tokens = 16;
    constexpr float tokens_per_doubt = 100;
    ++count;
    weight += probability;
    const float cost = std::abs(pair_tokens - ideal_tokens) + tokens_per_doubt * (1 - probability);
    if (cost < example_cost) {
      example = pair;
      example_cost = cost;
    }
  }
};

using EvidenceTable = PairTable<Evidence>;

inline EvidenceTable::Ids ids_of(Side side, text::WordId own, text::WordId others) {
  return side == Side::source ? EvidenceTable::Ids{own, others} : EvidenceTable::Ids{others, own};
}

}  // namespace interlin::aligner
