#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "interlin/io/line_reader.hpp"

namespace interlin::io {

struct CsvRow {
  /// Without the white space at their ends, and without the empty cells at the row's end.
  std::vector<std::string> cells;
  /// How many cells there were with those.
  std::size_t width = 0;
  /// As a spreadsheet counts, from 1.
  std::size_t number = 0;
  /// The line that it starts on.
  std::size_t line = 0;
  /// As the file has it, with a line end.
  std::string whole;
};

/// The rows of a file as spreadsheets save it, with commas, semicolons or tabs, whichever gives
/// its first rows the most even shape. Empty rows are passed over. Every Error is final.
class CsvRows {
 public:
  struct Options {
    std::string encoding = {};
    /// Give a row of empty cells too. A blank line is still none.
    bool keeps_empty_cells = false;
    /// Ends the message about a stray quotation mark.
    std::string other_remedy = {};
  };

  CsvRows(const std::string& path, const Options& options);
  ~CsvRows();

  /// The rows that have been read ahead: at first, enough to tell the table's layout.
  const std::deque<CsvRow>& ahead() const;
  bool next(CsvRow& row);

  char delimiter() const;
  const std::string& name() const { return lines_.name(); }

 private:
  class Parser;
  void read_ahead(std::size_t rows);
  bool next_line(std::string_view& line);

  LineReader lines_;
  std::unique_ptr<Parser> parser_;
};

}  // namespace interlin::io
