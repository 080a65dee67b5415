#include "aligner/dictionary/table_writer.hpp"

#include <utility>

#include <fmt/core.h>

#include "aligner/workflow/result_lines.hpp"
#include "interlin/text/escape.hpp"

namespace interlin::aligner {

std::string on_one_line(std::string_view text) {
  std::string line;
  append_on_one_line(line, text);
  return line;
}

void TableWriter::write_header(std::span<const Cell> cells) {
  if (!std::exchange(has_header_, true) && !is_json()) write_line(cells, true);
}

void TableWriter::write(std::span<const Cell> cells) {
  write_header(cells);
  if (!is_json()) {
    write_line(cells, false);
    return;
  }
  std::string line;
  for (const Cell& cell : cells) {
    line += fmt::format(R"({}"{}":{})", line.empty() ? '{' : ',', cell.column,
                        cell.is_number ? cell.text : "");
    if (!cell.is_number) text::append_json_string(line, cell.text);
  }
  sink_(line + "}\n");
}

void TableWriter::write_line(std::span<const Cell> cells, bool is_header) const {
  const bool is_csv = format_ == Format::csv;
  std::string line = is_csv && is_header ? "\uFEFF" : "";
  for (const Cell& cell : cells) {
    if (&cell != cells.data()) line += is_csv ? ',' : '\t';
    (is_csv ? text::append_csv_cell : text::append_tsv_cell)(
        line, on_one_line(is_header ? cell.column : cell.text));
  }
  sink_(line += is_csv ? "\r\n" : "\n");
}

}  // namespace interlin::aligner
