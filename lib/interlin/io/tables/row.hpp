#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/text/strings.hpp"

namespace interlin::io {

inline constexpr std::size_t max_row_bytes = std::size_t{4} << 20;

struct Cell {
  /// As it was written or is shown, without the quotation marks and the guard of CSV.
  std::string text = {};
  /// Only if it is stored as a number, as in a workbook. A date counts days from 1900.
  std::optional<double> number = {};
  /// How a workbook shows that number, such as "0%"; or empty.
  std::string format = {};
};

struct Row {
  enum class Role { data, title, header, units };

  /// A blank line has none.
  std::vector<Cell> cells;
  /// As a spreadsheet counts, from 1.
  std::size_t number = 0;
  /// In a text file: the line that it starts on, and its bytes with their line end.
  std::size_t line = 0;
  std::string bytes = {};
  Role role = Role::data;

  /// A cell's text, which is empty past the row's end; and that without white space at its ends.
  std::string_view text(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column].text) : std::string_view();
  }
  std::string_view trimmed(std::size_t column) const { return text::trim(text(column)); }

  /// How many cells hold something.
  std::size_t filled() const {
    return std::ranges::count_if(cells,
                                 [](const Cell& cell) { return !text::trim(cell.text).empty(); });
  }
  /// The number of cells up to the last of those.
  std::size_t width() const {
    std::size_t count = cells.size();
    while (count > 0 && trimmed(count - 1).empty()) --count;
    return count;
  }

  /// "line 3", or in a workbook "row 3".
  std::string place() const {
    return line > 0 ? "line " + std::to_string(line) : "row " + std::to_string(number);
  }
};

/// Every row of a file, blank ones too. Every Error is final.
class RowSource {
 public:
  virtual ~RowSource() = default;
  /// Replaces `row` with the next one, or returns false at the end.
  virtual bool next(Row& row) = 0;
};

}  // namespace interlin::io
