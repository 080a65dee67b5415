#include "interlin/io/tables/sheet_writer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <xlsxwriter.h>

#include <fmt/core.h>

#include "interlin/error.hpp"
#include "interlin/io/byte_source.hpp"
#include "interlin/io/tables/xlsx_cells.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::io {
namespace {

constexpr std::size_t widest_column = 60;
constexpr std::size_t max_cell_characters = 32'767;

[[noreturn]] void fail_to_write(lxw_error error) {
  throw Error(
      fmt::format("cannot write a workbook by way of {} (set TMPDIR to use another folder): {}",
                  temporary_folder(), lxw_strerror(error)));
}

}  // namespace

bool fits_a_cell(std::string_view text) {
  if (text.size() < max_cell_characters / 7) return true;
  // Excel counts UTF-16 units, and the library counts the characters of escapes too.
  const auto is_astral = [](unsigned char byte) { return byte >= 0xF0; };
  return text::count_characters(escape_for_xlsx(text)) + std::ranges::count_if(text, is_astral) <=
         max_cell_characters;
}

SheetWriter::SheetWriter() {
  std::string folder = temporary_folder();
  lxw_workbook_options options{};
  options.constant_memory = 1;
  options.tmpdir = folder.data();
  workbook_ = workbook_new_opt(file_.path().c_str(), &options);
  if (workbook_ != nullptr) sheet_ = workbook_add_worksheet(workbook_, nullptr);
  if (sheet_ == nullptr) {
    lxw_workbook_free(workbook_);
    fail_to_write(LXW_ERROR_CREATING_TMPFILE);
  }
  // The same rows give the same bytes, on any day.
  constexpr time_t year_2000 = 946'684'800;
  lxw_doc_properties properties{};
  properties.created = year_2000;
  workbook_set_properties(workbook_, &properties);
}

/// Only closing frees all that the library holds.
SheetWriter::~SheetWriter() {
  if (workbook_ != nullptr) workbook_close(workbook_);
}

void SheetWriter::write(std::span<const Cell> cells, bool is_header) {
  const auto is_too_long = [](const Cell& cell) { return !fits_a_cell(cell.text); };
  if (row_count_ == LXW_ROW_MAX || cells.size() > LXW_COL_MAX ||
      std::ranges::any_of(cells, is_too_long)) {
    throw Error(
        fmt::format("row {} does not fit a workbook, which holds {} rows of {} cells of {} "
                    "characters; write CSV instead",
                    row_count_ + 1, LXW_ROW_MAX, LXW_COL_MAX, max_cell_characters));
  }
  const auto row = static_cast<lxw_row_t>(row_count_++);
  if (is_header) worksheet_freeze_panes(sheet_, row + 1, 0);
  widths_.resize(std::max(widths_.size(), cells.size()));
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const Cell& cell = cells[index];
    const auto column = static_cast<lxw_col_t>(index);
    widths_[column] = std::max(
        widths_[column], text::display_width(text::first_characters(cell.text, widest_column)));
    lxw_format* format = format_for(cell, is_header);
    const lxw_error error =
        cell.number && std::isfinite(*cell.number)
            ? worksheet_write_number(sheet_, row, column, *cell.number, format)
            : worksheet_write_string(sheet_, row, column, escape_for_xlsx(cell.text).c_str(),
                                     format);
    if (error != LXW_NO_ERROR) fail_to_write(error);
  }
}

lxw_format* SheetWriter::format_for(const Cell& cell, bool is_header) {
  const std::string code = cell.number ? cell.format : "@";
  lxw_format*& format = formats_[{code, is_header}];
  if (format != nullptr) return format;
  format = workbook_add_format(workbook_);
  if (!code.empty()) format_set_num_format(format, code.c_str());
  if (!cell.number) format_set_text_wrap(format);
  if (is_header) format_set_bold(format);
  format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
  return format;
}

void SheetWriter::finish(const Sink& sink) {
  for (std::size_t index = 0; index < widths_.size(); ++index) {
    const auto column = static_cast<lxw_col_t>(index);
    worksheet_set_column(sheet_, column, column, std::min(widths_[column], widest_column) + 3.0,
                         nullptr);
  }
  if (const lxw_error error = workbook_close(std::exchange(workbook_, nullptr));
      error != LXW_NO_ERROR)
    fail_to_write(error);
  const auto written = open_bytes(file_.path());
  file_.drop_name();
  std::string block(1 << 16, '\0');
  while (const std::size_t size = written->read(block.data(), block.size()))
    sink({block.data(), size});
}

}  // namespace interlin::io
