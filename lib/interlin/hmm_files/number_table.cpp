#include "interlin/hmm_files/number_table.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "interlin/hmm_files/number_cells.hpp"
#include "interlin/hmm_files/row_labels.hpp"
#include "interlin/text/escape.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::hmm_files {
namespace {

constexpr std::size_t most_summary_rows = 16;

/// Without its line end, and with all its cells.
std::string padded(const io::CsvRow& row, std::size_t width, char delimiter) {
  std::string line = row.whole.substr(0, row.whole.size() - 2);
  for (std::size_t cells = row.width; cells > width && line.ends_with(delimiter); --cells)
    line.pop_back();
  return line.append(width - std::min(width, row.width), delimiter);
}

}  // namespace

NumberTable::NumberTable(const std::string& path, const TableOptions& options, Progress& progress) {
  io::CsvRows rows(path, {.encoding = options.encoding, .keeps_empty_cells = true});
  name_ = rows.name();
  delimiter_ = rows.delimiter();
  layout_ = find_layout(rows, options);
  series_.columns = layout_.columns.size();
  io::CsvRow row;
  for (std::size_t index = 0; index < layout_.leading_rows && rows.next(row); ++index) {
    if (layout_.has_header && index == layout_.header_row)
      header_ = padded(row, layout_.headings.size(), delimiter_);
  }
  Thousands thousands(series_.columns, delimiter_);
  const std::size_t empty_steps = read_rows(rows, thousands, progress);
  for (std::size_t column = 0; column < series_.columns; ++column) {
    if (thousands.settle(column, series_.values)) continue;
    throw Error(fmt::format(
        "{}: in the column '{}', the mark before three digits may part thousands or decimals; save "
        "the table without marks between thousands, or with another number of decimals",
        name_, column_names()[column]));
  }
  gather_sequences();
  progress.note(fmt::format(
      "rows: {}; sequences: {}; columns: {}{}", series_.rows(), ids_.size(),
      fmt::join(column_names(), ", "),
      empty_steps > 0
          ? fmt::format("; rows of empty cells, taken as missing steps: {}", empty_steps)
          : ""));
}

/// Returns the number of rows of empty cells that stand for steps.
std::size_t NumberTable::read_rows(io::CsvRows& rows, Thousands& thousands, Progress& progress) {
  const auto pass_over = [&](const io::CsvRow& row) {
    progress.note(
        fmt::format("{}: line {} is no measurement, and is passed over", name_, row.line));
  };
  // Some rows count only if a measurement follows: those of empty cells, unless they lack a time or
  // an id, and the first that is labelled "Max", which may be a name.
  std::vector<io::CsvRow> waiting;
  std::set<std::string> statistics;
  std::size_t empty_steps = 0;
  for (io::CsvRow row; rows.next(row);) {
    if (row.cells.empty()) {
      if (series_.columns == layout_.headings.size() && !sequences_.empty()) waiting.push_back(row);
    } else if (is_remark(row)) {
      pass_over(row);
    } else if (statistics.size() < most_summary_rows && may_be_summary(row.cells.front()) &&
               statistics.insert(row.cells.front()).second) {
      waiting.push_back(row);
    } else {
      for (const io::CsvRow& earlier : std::exchange(waiting, {})) {
        empty_steps += earlier.cells.empty() ? 1 : 0;
        add(earlier, thousands);
      }
      add(row, thousands);
    }
  }
  for (const io::CsvRow& row : waiting) {
    if (!row.cells.empty()) pass_over(row);
  }
  return empty_steps;
}

/// A statistic's name, or any word under a column of dates or times.
bool NumberTable::may_be_summary(const std::string& label) const {
  if (sequences_.empty()) return false;
  const bool is_dated =
      layout_.sequence_column != 0 && text::is_digit(text::first_character(texts_[0]));
  const bool is_word = is_dated && text::is_letter(text::first_character(label));
  return (is_word && !read_number(label)) || names_a_statistic(label);
}

/// A sum under the table, or a line of text.
bool NumberTable::is_remark(const io::CsvRow& row) const {
  const bool stands_alone = row.width == 1 && layout_.headings.size() > 1;
  return (stands_alone && !read_number(row.cells.front())) || names_a_sum(row.cells.front());
}

void NumberTable::add(const io::CsvRow& row, Thousands& thousands) {
  if (row.cells.size() > layout_.headings.size()) {
    throw io::BadLine(name_, row.line,
                      fmt::format("found {} cells in a table of {} columns; with decimal commas, "
                                  "put semicolons between the cells",
                                  row.cells.size(), layout_.headings.size()));
  }
  const auto cell = [&](std::size_t column) {
    return column < row.cells.size() ? std::string_view(row.cells[column]) : "";
  };
  for (const std::size_t column : layout_.columns) {
    const std::optional<NumberCell> number = read_cell(cell(column));
    if (!number) {
      throw io::BadLine(
          name_, row.line,
          fmt::format(
              "'{}' in the column '{}' is no number; leave the cell empty if its value is missing",
              cell(column), layout_.headings[column]));
    }
    series_.values.push_back(number->value);
    thousands.add(*number);
  }
  const std::string_view id = layout_.sequence_column ? cell(*layout_.sequence_column) : "";
  // People write an id once, above the empty cells of its other rows.
  sequences_.push_back(id.empty() && !sequences_.empty() ? sequences_.back() : ids_.add(id));
  texts_.push_back(padded(row, layout_.headings.size(), delimiter_));
}

void NumberTable::gather_sequences() {
  series_.lengths.resize(ids_.size());
  for (const text::WordId sequence : sequences_) ++series_.lengths[sequence];
  std::vector<std::size_t> next(ids_.size());
  std::exclusive_scan(series_.lengths.begin(), series_.lengths.end(), next.begin(), std::size_t{0});
  const std::vector<double> in_file_order = series_.values;
  for (std::size_t row = 0; row < sequences_.size(); ++row) {
    places_.push_back(next[sequences_[row]]++);
    std::copy_n(&in_file_order[row * series_.columns], series_.columns,
                &series_.values[places_.back() * series_.columns]);
  }
}

std::vector<std::string> NumberTable::column_names() const {
  std::vector<std::string> names;
  for (const std::size_t column : layout_.columns) {
    const std::string& heading = layout_.headings[column];
    const bool names_it = !heading.empty() && std::ranges::count(layout_.headings, heading) == 1;
    names.push_back(names_it ? heading : std::to_string(column + 1));
  }
  return names;
}

std::string NumberTable::sequence_heading() const {
  return layout_.sequence_column ? layout_.headings[*layout_.sequence_column] : "";
}

void NumberTable::fail(const discrete::BadSequence& error) const {
  const std::string place =
      layout_.sequence_column ? fmt::format("sequence '{}': ", ids_[error.index()]) : "";
  throw Error(fmt::format("{}: {}{}", name_, place, error.problem()));
}

std::string NumberTable::with_column(const std::string& heading,
                                     const std::vector<std::string_view>& cells) const {
  std::string unused = heading;
  for (int number = 2; std::ranges::count(layout_.headings, unused) > 0; ++number)
    unused = fmt::format("{} {}", heading, number);
  std::string table =
      layout_.has_header ? fmt::format("{}{}{}\n", header_, delimiter_, unused) : "";
  for (std::size_t row = 0; row < places_.size(); ++row) {
    text::append_csv_cell(table.append(texts_[row]) += delimiter_, cells[places_[row]]);
    table += '\n';
  }
  return table;
}

}  // namespace interlin::hmm_files
