#pragma once

#include <cstddef>

#include "aligner/words/model/sparse_table.hpp"
#include "aligner/words/model/spelling.hpp"
#include "aligner/words/model/word_list.hpp"

// From the counts of links between words to the counts at every level of the lexicon.

namespace interlin::aligner {

/// The part that a word plays in a direction.
enum class Role { given, predicted };

/// Each word's summed counts, in the direction where it has this role.
PerWord totals_of(const SparseTable& table, std::size_t target_words, Role role);

/// Adds to each pair in the table the pseudo-count of its spelling.
void add_spelling_counts(SparseTable& table, const BySide<WordList>& words,
                         const Spelling& spelling, int threads);

/// The counts of `level`, each the sum of those beneath it in `finer`. Rows are in no order.
SparseTable coarsen(const SparseTable& finer, const BySide<WordList>& words, std::size_t level);

}  // namespace interlin::aligner
