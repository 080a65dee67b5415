#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "interlin/execution/progress.hpp"
#include "interlin/io/tables/table_reader.hpp"
#include "interlin/text/vocabulary.hpp"

namespace interlin::hmm_files {

struct TableOptions {
  std::string encoding = {};
  io::TableChoice choice = {};
  /// Headings, or numbers from 1. Empty: the columns of numbers, except a time or a row's number.
  std::vector<std::string> columns = {};
  /// The same for the sequences' ids. Empty: the usual one, if the table has it.
  std::string sequence_column = {};
  std::string usual_sequence_column = "sequence";
  /// For want of `columns`. Where the model or the table has no headings, they go by their order.
  std::vector<std::string> model_columns = {};
  /// The point or the comma, for numbers such as 1,298 that do not show which it is.
  std::optional<char> decimal_mark = {};
  /// The rows that hold totals and the like, from 1. None: as their labels and their sums show.
  std::optional<std::vector<std::size_t>> summary_rows = {};
};

/// The steps of a table, in its order.
struct Measurements {
  /// The columns that are taken, from 0, and the steps' values in each.
  std::vector<std::size_t> columns;
  std::vector<std::vector<double>> values;
  std::optional<std::size_t> sequence_column;
  /// For each step: its row, from 0, and its sequence among the `ids`.
  std::vector<std::size_t> rows;
  std::vector<text::WordId> sequences;
  text::Vocabulary ids;
};

/// Reads the rest of a table, and shows each row to `visit`. Names every row and column that it
/// leaves out, and throws Error for one that is in doubt.
Measurements read_measurements(io::TableReader& table, const TableOptions& options,
                               Progress& progress,
                               const std::function<void(const io::Row&)>& visit);

}  // namespace interlin::hmm_files
