#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "interlin/discrete/sequence.hpp"
#include "interlin/hmm_files/table_layout.hpp"
#include "interlin/hmm_files/thousands.hpp"
#include "interlin/numeric/series.hpp"
#include "interlin/run/progress.hpp"
#include "interlin/text/vocabulary.hpp"

namespace interlin::hmm_files {

/// A CSV file of measurements, with a row for each step. The rows of one id are one sequence, in
/// their order, wherever they stand.
class NumberTable {
 public:
  /// Notes which columns it takes. Throws an Error that names the file and the line.
  NumberTable(const std::string& path, const TableOptions& options, Progress& progress);

  const numeric::Series& series() const { return series_; }
  std::vector<std::string> column_names() const;
  /// Empty if there is none.
  std::string sequence_heading() const;
  char delimiter() const { return delimiter_; }

  /// Throws an error about the series, in the file's terms.
  [[noreturn]] void fail(const discrete::BadSequence& error) const;

  /// The table without its titles, and with one more column: a cell for each row of the series.
  std::string with_column(const std::string& heading,
                          const std::vector<std::string_view>& cells) const;

 private:
  std::size_t read_rows(io::CsvRows& rows, Thousands& thousands, Progress& progress);
  bool may_be_summary(const std::string& label) const;
  bool is_remark(const io::CsvRow& row) const;
  void add(const io::CsvRow& row, Thousands& thousands);
  void gather_sequences();

  std::string name_;
  char delimiter_ = ',';
  TableLayout layout_;
  numeric::Series series_;
  std::string header_;
  /// For each row of the file: its text, its sequence, and its row in the series.
  text::StringList texts_;
  std::vector<text::WordId> sequences_;
  std::vector<std::size_t> places_;
  text::Vocabulary ids_;
};

}  // namespace interlin::hmm_files
