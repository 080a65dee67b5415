#pragma once

#include <span>
#include <string>
#include <vector>

#include "interlin/io/descriptor.hpp"
#include "interlin/io/sink.hpp"
#include "interlin/io/tables/row.hpp"

namespace interlin::io {

/// Whether a workbook's cell has room for this text.
bool fits_a_cell(std::string_view text);

/// Writes a workbook of one sheet, in flat memory. Text has the format "Text", so that it stays
/// text when someone edits it.
class SheetWriter {
 public:
  SheetWriter() { rows_.drop_name(); }

  void write(std::span<const Cell> cells, bool is_header);
  void finish(const Sink& sink);

 private:
  struct Style {
    std::string format;
    bool is_bold;

    bool operator==(const Style&) const = default;
  };

  std::size_t style_of(const Cell& cell, bool is_header);
  std::string styles() const;
  /// What precedes the rows, and depends on them.
  std::string sheet_start() const;

  /// The rows' XML: what has been written, and what is still to be.
  TemporaryFile rows_;
  std::string pending_;
  std::vector<Style> styles_{{"", false}};
  std::size_t row_count_ = 0;
  std::size_t frozen_rows_ = 0;
  /// For each column, the most characters in a cell.
  std::vector<std::size_t> widths_;
};

}  // namespace interlin::io
