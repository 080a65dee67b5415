#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/io/sink.hpp"

namespace interlin::aligner {

struct Cell {
  std::string_view column;
  std::string text;
  /// JSON has it without quotation marks.
  bool is_number = false;
};

/// Appends a line of CSV or TSV.
void append_row(std::string& text, const std::vector<std::string_view>& cells, bool as_csv);

/// Writes rows in which no text can become a formula. CSV has a byte-order mark and CRLF, as
/// spreadsheets expect.
class TableWriter {
 public:
  enum class Format { tsv, csv, jsonl };

  /// The sink must outlive the writer.
  TableWriter(Format format, const io::Sink& sink) : format_(format), sink_(sink) {}

  bool is_json() const { return format_ == Format::jsonl; }
  /// For a table that may have no rows. Otherwise the first row brings its own header.
  void write_header(std::span<const Cell> cells);
  void write(std::span<const Cell> cells);

 private:
  void write_line(std::span<const Cell> cells, bool is_header) const;

  Format format_;
  const io::Sink& sink_;
  bool has_header_ = false;
};

}  // namespace interlin::aligner
