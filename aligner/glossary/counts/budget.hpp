#pragma once

#include <cstddef>

#include "aligner/corpus/memory_plan.hpp"
#include "interlin/aligner/dictionary.hpp"

namespace interlin::aligner {

/// The bytes that each of a dictionary's tables may take. They share what training needed for its
/// counts, which the finished model no longer does.
struct Budget {
  explicit Budget(const MemoryPlan& memory)
      : spellings(memory.pairs / 12),
        links(memory.pairs / 3),
        phrases(memory.pairs / 6),
        counters(memory.pairs / 6),
        text(memory.text),
        entries(memory.pairs * 2 / 3) {}

  /// For each side, beyond the words that the model knows.
  std::size_t spellings;
  /// For pairs of words. The translations of terms get half as much.
  std::size_t links;
  /// For phrases that could be terms, and for the table that counts all of them.
  std::size_t phrases;
  std::size_t counters;
  /// The rest of the linked text goes to a temporary file.
  std::size_t text;
  /// They are made when the threads and the text are done with.
  std::size_t entries;

  /// An entry has two examples.
  std::size_t most_entries() const { return entries / (sizeof(Entry) + 2 * usual_example_bytes); }

 private:
  static constexpr std::size_t usual_example_bytes = 100;
};

}  // namespace interlin::aligner
