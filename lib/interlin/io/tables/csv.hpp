#pragma once

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/io/line_reader.hpp"
#include "interlin/io/tables/row.hpp"

// Tables as text: RFC 4180, with the other separators and the liberties of spreadsheets.

namespace interlin::io {

/// Whether a spreadsheet would take the text for a formula.
bool could_be_formula(std::string_view text);

/// Appends a cell, with an apostrophe before text that could be a formula. `CsvRows` takes that
/// off.
void append_csv_cell(std::string& line, const Cell& cell);

/// Replaces `cells` with the tab-separated ones of a line, without the empty ones at its end. They
/// are verbatim, unless a spreadsheet has put quotation marks around every one.
void split_at_tabs(std::string_view line, std::vector<std::string_view>& cells);

class CsvRows : public RowSource {
 public:
  /// Of the `separators`, takes the one that a `sep=` line names, or else the one that gives the
  /// first rows the most even shape. With the tab alone, cells are as `split_at_tabs` gives them.
  CsvRows(const std::string& path, const std::string& encoding, std::string_view separators);

  bool next(Row& row) override;

  /// 0 if no row has one.
  char separator() const { return has_columns_ ? separator_ : '\0'; }
  /// What a copy in UTF-8 starts with, so that a spreadsheet opens it as it did the file: a
  /// byte-order mark and a `sep=` line, or less.
  const std::string& prologue() const { return prologue_; }

 private:
  bool next_line(std::string_view& line);
  void choose_separator(std::string_view separators);

  LineReader lines_;
  bool is_verbatim_;
  /// Whole lines that have been read ahead, and the one of them that was given last.
  std::deque<std::string> sample_;
  std::string current_;
  std::string prologue_;
  char separator_ = ',';
  bool has_columns_ = true;
  bool is_spaced_ = false;
  std::size_t line_count_ = 0;
  std::size_t row_count_ = 0;
};

}  // namespace interlin::io
