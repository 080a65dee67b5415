#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "interlin/io/descriptor.hpp"
#include "interlin/io/sink.hpp"
#include "interlin/io/tables/row.hpp"

// NOLINTBEGIN(readability-identifier-naming): libxlsxwriter's names.
struct lxw_format;
struct lxw_workbook;
struct lxw_worksheet;
// NOLINTEND(readability-identifier-naming)

namespace interlin::io {

/// Whether a workbook's cell has room for this text.
bool fits_a_cell(std::string_view text);

/// Writes a workbook of one sheet with libxlsxwriter, in flat memory. Text has the format "Text",
/// so that it stays text when someone edits it.
class SheetWriter {
 public:
  SheetWriter();
  ~SheetWriter();
  SheetWriter(const SheetWriter&) = delete;
  SheetWriter& operator=(const SheetWriter&) = delete;

  void write(std::span<const Cell> cells, bool is_header);
  void finish(const Sink& sink);

 private:
  lxw_format* format_for(const Cell& cell, bool is_header);

  TemporaryFile file_;
  lxw_workbook* workbook_ = nullptr;
  lxw_worksheet* sheet_ = nullptr;
  std::map<std::pair<std::string, bool>, lxw_format*> formats_;
  std::size_t row_count_ = 0;
  /// For each column, the most characters in a cell.
  std::vector<std::size_t> widths_;
};

}  // namespace interlin::io
