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

inline OptionTable table_of(TableOptions& options) {
  using namespace option;
  const auto add_summary_row = [&options](const std::string& item) {
    std::vector<std::size_t>& rows =
        options.summary_rows ? *options.summary_rows : options.summary_rows.emplace();
    if (item != "none") integer("summary_rows", "", rows.emplace_back(), {1}, "").assign(item);
  };
  Option decimal = choice("decimal", options.decimal_mark, {{"point", '.'}, {"comma", ','}},
                          "in a table: the decimal mark, where 1,298 or 1.298 leaves doubt");
  decimal.value = "MARK";
  return OptionTable{list("columns", "NAMES", options.columns,
                          "in a table: the columns to take, by heading or number, between commas"),
                     option::text("sequence", "COLUMN", options.sequence_column,
                                  "in a table: the column of the sequences' ids"),
                     decimal,
                     {"summary_rows", Option::Kind::list, "ROWS",
                      "in a table: the rows of totals and the like, between commas, or none",
                      add_summary_row},
                     encoding(options.encoding)} +
         table_of(options.choice);
}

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
