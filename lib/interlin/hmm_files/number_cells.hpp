#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/io/tables/row.hpp"

// Numbers as spreadsheets write them: 1298.5, 1298,5, 1,298.5, 1.298,5, 1 298,5, $1,298 or 12%.

namespace interlin::hmm_files {

struct NumberCell {
  /// NaN if the cell is empty, or says that its value is missing.
  double value = 0;
  /// The comma or the point, if the cell shows which of them is decimal.
  char decimal_mark = 0;
  /// The mark in such as `1,298`, which may part thousands. `value` takes it as decimal.
  char doubtful_mark = 0;
  /// The sign of a currency or of per cent, or 0. `value` is what stands beside it.
  char32_t sign = 0;
};

/// Nothing for text, and for a date.
std::optional<NumberCell> read_cell(std::string_view cell);
std::optional<NumberCell> read_cell(const io::Row& row, std::size_t column);

/// The numbers of a table's column, as its rows come.
class NumberColumn {
 public:
  void add(const NumberCell& cell);

  /// The marks that its cells have shown to be decimal.
  const std::string& decimal_marks() const { return decimal_marks_; }
  bool has_doubts() const { return !doubts_.empty(); }
  /// Whether it has whole numbers such as 929 beside 1,298, which is then hardly a fraction.
  bool suggests_thousands() const { return greatest_unmarked_ > 10 * least_doubtful_; }
  bool has_doubtful(char mark) const;
  /// Gives `values` their final size, taking each doubtful mark but these for one between
  /// thousands.
  void settle(std::string_view decimal_marks);

  std::vector<double> values;

 private:
  std::vector<std::pair<std::size_t, char>> doubts_;
  std::vector<std::size_t> percentages_;
  std::string decimal_marks_;
  double least_doubtful_ = HUGE_VAL;
  double greatest_unmarked_ = 0;
};

}  // namespace interlin::hmm_files
