#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "interlin/discrete/sequence.hpp"
#include "interlin/hmm_files/measurements.hpp"
#include "interlin/io/sink.hpp"
#include "interlin/numeric/series.hpp"

namespace interlin::hmm_files {

/// A table of measurements, in CSV or XLSX, with a row for each step. The rows of one id are one
/// sequence, in their order, wherever they stand.
class NumberTable {
 public:
  /// What it is to be written again as, if anything.
  enum class Copy { none, text, workbook };

  /// Notes what it takes and what it leaves out. Throws an Error that names the file and the line.
  NumberTable(const std::string& path, const TableOptions& options, Progress& progress,
              Copy copy = Copy::none);

  const numeric::Series& series() const { return series_; }
  std::vector<std::string> column_names() const;
  /// Empty if there is none.
  std::string sequence_heading() const;
  /// Of a copy as text.
  char separator() const { return separator_; }

  /// Throws an error about the series, in the file's terms.
  [[noreturn]] void fail(const discrete::BadSequence& error) const;

  /// Writes the whole table as it was, with one more column: a cell for each row of the series.
  void write_with_column(const std::string& heading, std::span<const std::string_view> cells,
                         const io::Sink& sink) const;

 private:
  void gather_sequences();
  /// Gives the cells of a step the values at its `place` in the series.
  void mark_numbers(std::span<io::Cell> cells, std::size_t place) const;
  std::string with_cell(std::size_t row, const io::Cell& cell) const;

  std::string name_;
  Copy copy_;
  char separator_ = ',';
  std::string prologue_;
  io::Row header_;
  Measurements steps_;
  numeric::Series series_;
  /// For each step, its row in the series.
  std::vector<std::size_t> places_;

  // For a copy: the table's width, and each row's number of cells with its bytes, or else its
  // cells.
  std::size_t width_ = 0;
  std::vector<std::uint32_t> cell_counts_;
  text::StringList bytes_;
  std::vector<std::vector<io::Cell>> cells_;
};

}  // namespace interlin::hmm_files
