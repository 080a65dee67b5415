#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "interlin/io/sink.hpp"
#include "interlin/io/tables/row.hpp"

namespace interlin::io {

enum class TableFormat {
  /// For spreadsheets, with a byte-order mark and CRLF; and the same without those.
  csv,
  plain_csv,
  /// Verbatim, but for a tab or a line end inside a cell, which becomes its symbol: ␉, ␊, ␍.
  tsv,
  /// For reading: a cell is put on one line, and after a space if it could start a formula or a
  /// quotation.
  guarded_tsv,
  xlsx,
  /// An object for each row, whose keys are the headings, or past those the columns' numbers.
  jsonl
};

/// For a table that people read, by what users call its format: csv, xlsx, jsonl or else tsv.
inline TableFormat report_format(std::string_view name) {
  using enum TableFormat;
  return name == "csv" ? csv : name == "xlsx" ? xlsx : name == "jsonl" ? jsonl : guarded_tsv;
}

class SheetWriter;

/// Writes rows. A cell with a number is written as one, and any other stays text.
class TableWriter {
 public:
  TableWriter(TableFormat format, Sink sink);
  ~TableWriter();

  void write_header(std::span<const std::string> headings);
  /// Throws Error for what a workbook has no room for.
  void write(std::span<const Cell> cells, bool is_header = false);
  /// Call this after the last row.
  void finish();

 private:
  void append_object(std::span<const Cell> cells);
  void append_cell(const Cell& cell);

  TableFormat format_;
  Sink sink_;
  std::unique_ptr<SheetWriter> sheet_;
  std::vector<std::string> keys_;
  std::string pending_;
};

/// A cell that shows a number as `text`.
inline Cell shown_number(std::string text) {
  const std::optional<double> value = text::number_in<double>(text);
  return {std::move(text), value};
}

}  // namespace interlin::io
