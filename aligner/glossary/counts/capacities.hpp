#pragma once

#include <cstddef>

#include "aligner/corpus/memory_plan.hpp"

namespace interlin::aligner {

/// How much a dictionary may hold within a bound on memory. It takes the room that training needed
/// for its counts, which the finished model no longer does.
struct Capacities {
  explicit Capacities(const MemoryPlan& memory)
      : spellings(memory.pairs / 12 / 220),
        pairs(memory.pairs / 3 / 120),
        runs(memory.pairs / 6 / 250),
        counter_bytes(memory.pairs / 6),
        text_bytes(memory.text),
        entries(memory.pairs * 2 / 3 / 500) {}

  /// For each side, beyond the words that the model knows.
  std::size_t spellings;
  /// Pairs of words, and half as many translations of terms.
  std::size_t pairs;
  /// Phrases that could be terms, and the table that counts all of them.
  std::size_t runs;
  std::size_t counter_bytes;
  /// The rest of the linked text goes to a temporary file.
  std::size_t text_bytes;
  /// They are made when the threads and the text are done with.
  std::size_t entries;
};

}  // namespace interlin::aligner
