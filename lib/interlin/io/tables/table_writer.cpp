#include "interlin/io/tables/table_writer.hpp"

#include <utility>

#include <absl/strings/str_replace.h>

#include "interlin/io/line_reader.hpp"
#include "interlin/io/tables/csv.hpp"
#include "interlin/io/tables/sheet_writer.hpp"
#include "interlin/text/escape.hpp"
#include "interlin/text/json_writer.hpp"

namespace interlin::io {

TableWriter::TableWriter(TableFormat format, Sink sink) : format_(format), sink_(std::move(sink)) {
  if (format == TableFormat::xlsx) sheet_ = std::make_unique<SheetWriter>();
  if (format == TableFormat::csv) pending_ = byte_order_mark;
}

TableWriter::~TableWriter() = default;

void TableWriter::write_header(std::span<const std::string> headings) {
  keys_.assign(headings.begin(), headings.end());
  std::vector<Cell> cells;
  for (const std::string& heading : headings) cells.push_back({heading});
  if (format_ != TableFormat::jsonl) write(cells, true);
}

void TableWriter::write(std::span<const Cell> cells, bool is_header) {
  using enum TableFormat;
  if (sheet_) return sheet_->write(cells, is_header);
  if (format_ == jsonl) {
    append_object(cells);
  } else {
    for (const Cell& cell : cells) {
      if (&cell != cells.data()) pending_ += format_ == csv || format_ == plain_csv ? ',' : '\t';
      append_cell(cell);
    }
  }
  sink_(pending_ += format_ == csv ? "\r\n" : "\n");
  pending_.clear();
}

void TableWriter::finish() {
  if (sheet_) sheet_->finish(sink_);
}

void TableWriter::append_object(std::span<const Cell> cells) {
  text::JsonWriter json(pending_);
  json.object([&] {
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const Cell& cell = cells[column];
      json.member(column < keys_.size() ? keys_[column] : std::to_string(column + 1), [&] {
        cell.number&& cell.format.empty() ? json.write(text::JsonWriter::Verbatim{cell.text})
                                          : json.write(cell.text);
      });
    }
  });
}

void TableWriter::append_cell(const Cell& cell) {
  if (format_ == TableFormat::tsv) {
    pending_ += absl::StrReplaceAll(cell.text, {{"\t", "␉"}, {"\n", "␊"}, {"\r", "␍"}});
  } else if (format_ == TableFormat::guarded_tsv) {
    if (!cell.number && (could_be_formula(cell.text) || cell.text.starts_with('"')))
      pending_ += ' ';
    text::append_on_one_line(pending_, cell.text);
  } else {
    append_csv_cell(pending_, cell);
  }
}

}  // namespace interlin::io
