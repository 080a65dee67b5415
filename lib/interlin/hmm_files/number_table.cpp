#include "interlin/hmm_files/number_table.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "interlin/io/line_reader.hpp"
#include "interlin/io/tables/csv.hpp"
#include "interlin/io/tables/table_writer.hpp"

namespace interlin::hmm_files {

NumberTable::NumberTable(const std::string& path, const TableOptions& options, Progress& progress,
                         Copy copy)
    : copy_(copy) {
  const bool is_workbook = io::is_workbook(path);
  io::TableReader table(path, {is_workbook, options.encoding, options.choice});
  name_ = table.name();
  if (table.separator() != 0) separator_ = table.separator();
  prologue_ = table.prologue();
  steps_ = read_measurements(table, options, progress, [&](const io::Row& row) {
    if (copy == Copy::none) return;
    width_ = std::max(width_, row.width());
    cell_counts_.push_back(row.cells.size());
    is_workbook || copy == Copy::workbook ? cells_.push_back(row.cells)
                                          : bytes_.push_back(row.bytes);
  });
  header_ = table.header();
  gather_sequences();
  progress.note(fmt::format("rows: {}; sequences: {}; columns: {}", series_.rows(),
                            steps_.ids.size(), fmt::join(column_names(), ", ")));
}

void NumberTable::gather_sequences() {
  series_.columns = steps_.columns.size();
  series_.lengths.resize(steps_.ids.size());
  for (const text::WordId sequence : steps_.sequences) ++series_.lengths[sequence];
  std::vector<std::size_t> next(steps_.ids.size());
  std::exclusive_scan(series_.lengths.begin(), series_.lengths.end(), next.begin(), std::size_t{0});
  series_.values.resize(steps_.rows.size() * series_.columns);
  for (std::size_t step = 0; step < steps_.rows.size(); ++step) {
    const std::size_t place = places_.emplace_back(next[steps_.sequences[step]]++);
    for (std::size_t column = 0; column < series_.columns; ++column)
      series_.values[place * series_.columns + column] = steps_.values[column][step];
  }
  steps_.values = {};
}

std::vector<std::string> NumberTable::column_names() const {
  std::vector<std::string> names;
  for (const std::size_t column : steps_.columns) {
    const std::string_view heading = header_.trimmed(column);
    const auto is_same = [&](const io::Cell& cell) { return text::trim(cell.text) == heading; };
    const bool names_it = !heading.empty() && std::ranges::count_if(header_.cells, is_same) == 1;
    names.push_back(names_it ? std::string(heading) : std::to_string(column + 1));
  }
  return names;
}

std::string NumberTable::sequence_heading() const {
  if (!steps_.sequence_column) return {};
  const std::string_view heading = header_.trimmed(*steps_.sequence_column);
  return heading.empty() ? std::to_string(*steps_.sequence_column + 1) : std::string(heading);
}

void NumberTable::fail(const discrete::BadSequence& error) const {
  const std::string place =
      steps_.sequence_column ? fmt::format("sequence '{}': ", steps_.ids[error.index()]) : "";
  throw Error(fmt::format("{}: {}{}", name_, place, error.problem()));
}

/// A row's bytes, with a cell after the table's last column.
std::string NumberTable::with_cell(std::size_t row, const io::Cell& cell) const {
  const std::string_view bytes = bytes_[row];
  const std::size_t end = io::without_line_end(bytes).size();
  std::string line(bytes.substr(0, end));
  std::size_t count = std::max<std::size_t>(cell_counts_[row], 1);
  for (; count > width_ && line.ends_with(separator_); --count) line.pop_back();
  io::append_csv_cell(line.append(1 + width_ - std::min(width_, count), separator_), cell);
  return line.append(end < bytes.size() ? bytes.substr(end) : "\n");
}

void NumberTable::mark_numbers(std::span<io::Cell> cells, std::size_t place) const {
  for (std::size_t column = 0; column < series_.columns; ++column) {
    const double value = series_.values[place * series_.columns + column];
    if (std::isfinite(value) && steps_.columns[column] < cells.size())
      cells[steps_.columns[column]].number = value;
  }
}

void NumberTable::write_with_column(const std::string& heading,
                                    std::span<const std::string_view> cells,
                                    const io::Sink& sink) const {
  std::string unused = heading;
  for (int number = 2; std::ranges::count(header_.cells, unused, &io::Cell::text) > 0; ++number)
    unused = fmt::format("{} {}", heading, number);
  std::optional<io::TableWriter> table;
  if (cells_.empty())
    sink(prologue_);
  else
    table.emplace(copy_ == Copy::workbook ? io::TableFormat::xlsx : io::TableFormat::csv, sink);

  for (std::size_t row = 0, step = 0; row < cell_counts_.size(); ++row) {
    const bool is_header = row + 1 == header_.number;
    const bool is_step = step < steps_.rows.size() && steps_.rows[step] == row;
    const std::size_t place = is_step ? places_[step++] : 0;
    const io::Cell added{is_header ? unused : std::string(is_step ? cells[place] : "")};
    if (!table) {
      is_header || is_step ? sink(with_cell(row, added)) : sink(bytes_[row]);
      continue;
    }
    std::vector<io::Cell> own = cells_[row];
    own.resize(width_);
    if (is_step) mark_numbers(own, place);
    own.push_back(added);
    table->write(own, is_header);
  }
  if (table) table->finish();
}

}  // namespace interlin::hmm_files
