#include "aligner/formats/table_writer.hpp"

#include <utility>

#include <fmt/core.h>

#include "interlin/text/escape.hpp"

namespace interlin::aligner {

void append_row(std::string& text, const std::vector<std::string_view>& cells, bool as_csv) {
  for (const std::string_view& cell : cells) {
    if (&cell != cells.data()) text += as_csv ? ',' : '\t';
    (as_csv ? text::append_csv_cell : text::append_tsv_cell)(text, text::on_one_line(cell));
  }
  text += as_csv ? "\r\n" : "\n";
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
  std::vector<std::string_view> texts;
  for (const Cell& cell : cells) texts.push_back(is_header ? cell.column : cell.text);
  append_row(line, texts, is_csv);
  sink_(line);
}

}  // namespace interlin::aligner
