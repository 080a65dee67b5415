#pragma once

#include <optional>
#include <string_view>

// Numbers as spreadsheets write them: 1298.5, 1298,5, 1,298.5, 1.298,5 or 1 298,5.

namespace interlin::hmm_files {

struct NumberCell {
  /// NaN if the cell is empty, or says that its value is missing.
  double value = 0;
  /// The comma or the point, if the cell shows which of them is decimal.
  char decimal_mark = 0;
  /// The mark in such as `1,298`, which may part thousands. `value` takes it as decimal.
  char doubtful_mark = 0;
};

/// Nothing for text.
std::optional<NumberCell> read_cell(std::string_view cell);

inline std::optional<double> read_number(std::string_view cell) {
  const std::optional<NumberCell> number = read_cell(cell);
  return number ? std::optional(number->value) : std::nullopt;
}

}  // namespace interlin::hmm_files
