#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "interlin/text/vocabulary.hpp"

// The rows of a table that were worked out from others, such as a total.

namespace interlin::hmm_files {

/// A row with something in it.
struct LabelledRow {
  /// Its place in each column's values.
  std::size_t index = 0;
  /// Its first cell, if that is a word.
  text::WordId label = text::no_word;
  /// That word stands where other rows have a date or a number.
  bool is_odd = false;
};

struct SummaryRows {
  /// By their `index`.
  std::vector<std::size_t> sure;
  /// Those that are labelled as summaries, or add up as one, but may as well be data.
  std::vector<std::size_t> doubtful;
};

SummaryRows find_summary_rows(std::span<const LabelledRow> rows, const text::Vocabulary& labels,
                              std::span<const std::span<const double>> columns);

}  // namespace interlin::hmm_files
