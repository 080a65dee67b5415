#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "interlin/io/csv_rows.hpp"

namespace interlin::hmm_files {

struct TableOptions {
  std::string encoding = {};
  /// Headings, or numbers from 1. Empty: the columns of numbers, except one that counts the rows.
  std::vector<std::string> columns = {};
  /// The same for the sequences' ids. Empty: the usual one, if the table has it.
  std::string sequence_column = {};
  std::string usual_sequence_column = "sequence";
  /// For want of `columns`. Where the model or the table has no headings, they go by their order.
  std::vector<std::string> model_columns = {};
};

/// Where a table's numbers are. Columns count from 0.
struct TableLayout {
  /// The titles, the header and a row of units.
  std::size_t leading_rows = 0;
  bool has_header = false;
  std::size_t header_row = 0;
  /// One for each column of the table. Without a header, their numbers.
  std::vector<std::string> headings;
  std::vector<std::size_t> columns;
  std::optional<std::size_t> sequence_column;
};

/// From the first rows. Throws an Error that lists the headings.
TableLayout find_layout(const io::CsvRows& rows, const TableOptions& options);

}  // namespace interlin::hmm_files
