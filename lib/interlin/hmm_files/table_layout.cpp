#include "interlin/hmm_files/table_layout.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "interlin/hmm_files/number_cells.hpp"
#include "interlin/setting.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::hmm_files {
namespace {

/// Fewer rows may well rise evenly by chance.
constexpr std::size_t least_counted_rows = 8;

class Table {
 public:
  explicit Table(const io::CsvRows& rows)
      : rows_(rows.ahead()), name_(rows.name()), delimiter_(rows.delimiter()) {
    for (std::size_t row = rows_.size() / 2; row < rows_.size(); ++row) {
      const std::vector<std::string>& cells = rows_[row].cells;
      has_numbers_.resize(std::max(has_numbers_.size(), cells.size()));
      for (std::size_t column = 0; column < cells.size(); ++column)
        has_numbers_[column] = has_numbers_[column] || is_number(cells[column]);
    }
    const auto first =
        std::ranges::find_if(rows_, [&](const io::CsvRow& row) { return is_data(row); });
    if (first == rows_.end())
      throw Error(name_ + ": has no row of numbers between commas, semicolons or tabs");
    auto header = first;
    while (header != rows_.begin() && !is_heading(*(header - 1))) --header;
    layout.leading_rows = header - rows_.begin();
    layout.has_header = header != rows_.begin() &&
                        (header - 1)->cells.size() >= std::min<std::size_t>(first->cells.size(), 2);
    if (header != rows_.begin() && !layout.has_header && first->width == 2 && delimiter_ == ',' &&
        first->whole.find('.') == std::string::npos) {
      throw Error(name_ +
                  ": has one heading over two columns; head both, or if those are decimal commas, "
                  "write points");
    }
    // pandas heads the columns of an array with their numbers.
    if (layout.leading_rows == 0 && counts_columns(*first)) {
      layout.leading_rows = 1;
      layout.has_header = true;
    }
    if (layout.has_header) {
      layout.header_row = layout.leading_rows - 1;
      if (layout.header_row > 0 &&
          are_units(rows_[layout.header_row], rows_[layout.header_row - 1]))
        --layout.header_row;
      layout.headings = rows_[layout.header_row].cells;
    }
    for (std::size_t column = layout.headings.size(); !layout.has_header && column < first->width;
         ++column)
      layout.headings.push_back(std::to_string(column + 1));
  }

  TableLayout layout;

  std::optional<std::size_t> column_headed(std::string_view name) const {
    const auto found = std::ranges::find(
        layout.headings, text::fold_case(text::normalise(name)),
        [](const std::string& heading) { return text::fold_case(text::normalise(heading)); });
    return found == layout.headings.end()
               ? std::nullopt
               : std::optional<std::size_t>(found - layout.headings.begin());
  }

  std::size_t column_named(const std::string& name) const {
    if (const auto headed = column_headed(name)) return *headed;
    for (std::size_t column = 0; column < layout.headings.size(); ++column) {
      if (name == std::to_string(column + 1)) return column;
    }
    fail(fmt::format("has no column '{}'", name));
  }

  /// Those that mostly hold numbers, and do not merely count the rows.
  std::vector<std::size_t> measured_columns() const {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < layout.headings.size(); ++column) {
      const auto [numbers, texts] = contents_of(column);
      const bool is_named = layout.has_header && !layout.headings[column].empty();
      if ((numbers.size() <= texts && (texts > 0 || !is_named)) || column == layout.sequence_column)
        continue;
      if (layout.headings.size() > 1 && runs_evenly(numbers)) continue;
      if (is_named && layout.headings.size() > 1 && are_ids(numbers))
        fail(fmt::format("the column '{}' may hold the ids of sequences", layout.headings[column]));
      columns.push_back(column);
    }
    return columns;
  }

  [[noreturn]] void fail(std::string_view problem) const {
    throw Error(fmt::format("{}: {}; choose by heading or number with {} and {} from: {}", name_,
                            problem, setting("columns"), setting("sequence"),
                            fmt::join(layout.headings, ", ")));
  }

 private:
  /// A column's numbers, and how many of its cells hold text.
  std::pair<std::vector<double>, std::size_t> contents_of(std::size_t column) const {
    std::vector<double> numbers;
    std::size_t texts = 0;
    for (std::size_t row = layout.leading_rows; row < rows_.size(); ++row) {
      const std::vector<std::string>& cells = rows_[row].cells;
      const auto number = read_number(column < cells.size() ? cells[column] : "");
      if (number && !std::isnan(*number)) numbers.push_back(*number);
      texts += number ? 0 : 1;
    }
    return {numbers, texts};
  }

  static bool is_number(const std::string& cell) {
    return !std::isnan(read_number(cell).value_or(NAN));
  }

  /// How many of the columns of numbers have a number in this row, and how many have text.
  std::pair<std::ptrdiff_t, std::ptrdiff_t> census(const io::CsvRow& row) const {
    std::pair<std::ptrdiff_t, std::ptrdiff_t> found;
    for (std::size_t column = 0; column < std::min(row.cells.size(), has_numbers_.size());
         ++column) {
      found.first += has_numbers_[column] && is_number(row.cells[column]) ? 1 : 0;
      found.second += has_numbers_[column] && !read_number(row.cells[column]) ? 1 : 0;
    }
    return found;
  }

  bool is_data(const io::CsvRow& row) const {
    const auto [numbers, texts] = census(row);
    const bool is_as_wide = row.cells.size() >= has_numbers_.size();
    return numbers > texts && (is_as_wide || 2 * numbers > std::ranges::count(has_numbers_, true));
  }

  /// A header or a title.
  bool is_heading(const io::CsvRow& row) const {
    const auto [numbers, texts] = census(row);
    return texts > 0 ? texts > numbers && !is_failed_reading(row)
                     : row.width < has_numbers_.size() && !row.cells.empty() &&
                           !read_number(row.cells[0]);
  }

  /// A row that has a date, or nothing but dashes and a spreadsheet's errors for its numbers.
  bool is_failed_reading(const io::CsvRow& row) const {
    bool has_heading = false;
    for (std::size_t column = 0; column < std::min(row.cells.size(), has_numbers_.size());
         ++column) {
      const std::string& cell = row.cells[column];
      const auto has_only = [&](const char* bytes) {
        return cell.find_first_not_of(bytes) == std::string::npos;
      };
      if (!has_numbers_[column] && cell.size() >= 8 && has_only("0123456789-./: TZ+")) return true;
      const bool is_error = cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?'));
      has_heading = has_heading || (has_numbers_[column] && !is_error && !has_only("-.*"));
    }
    return !has_heading && row.cells.size() >= has_numbers_.size();
  }

  /// Whether a row under a full header has what can only be a unit.
  bool are_units(const io::CsvRow& row, const io::CsvRow& above) const {
    const auto is_unit = [](const std::string& cell) {
      return cell.starts_with("°") || cell.starts_with('[') || cell.starts_with('(') ||
             (cell.size() <= 5 && cell.find('/') != std::string::npos) ||
             text::is_among(cell,
                            "% degC degF kW kWh MW MWh Pa hPa kPa bar mm cm km kg Hz dB ppm rpm");
    };
    return above.cells.size() >= has_numbers_.size() && std::ranges::count(above.cells, "") == 0 &&
           std::ranges::any_of(row.cells, is_unit);
  }

  bool counts_columns(const io::CsvRow& row) const {
    const std::size_t first = row.cells.front().empty() ? 1 : 0;
    for (std::size_t column = first; column < row.cells.size(); ++column) {
      if (row.cells[column] != std::to_string(column - first)) return false;
    }
    const auto has_fraction = [](const io::CsvRow& each) {
      return each.whole.find('.') != std::string::npos;
    };
    return rows_.size() > 1 && std::all_of(rows_.begin() + 1, rows_.end(), has_fraction);
  }

  /// Whole numbers that change, but only ever go up.
  static bool are_ids(const std::vector<double>& numbers) {
    return numbers.size() >= least_counted_rows && numbers.front() < numbers.back() &&
           std::ranges::is_sorted(numbers) &&
           std::ranges::all_of(numbers, [](double number) { return number == std::floor(number); });
  }

  /// As a time or a row's number does, which may begin again with each sequence, or run backwards.
  static bool runs_evenly(const std::vector<double>& numbers) {
    if (numbers.size() < least_counted_rows || numbers[1] == numbers[0]) return false;
    const double step = numbers[1] - numbers[0];
    std::size_t even = 0;
    for (std::size_t row = 1; row < numbers.size(); ++row)
      even += std::abs(numbers[row] - numbers[row - 1] - step) <= 0.01 * std::abs(step) ? 1 : 0;
    return 5 * even >= 4 * (numbers.size() - 1) ||
           std::ranges::adjacent_find(numbers, std::greater_equal{}) == numbers.end();
  }

  const std::deque<io::CsvRow>& rows_;
  std::string name_;
  char delimiter_;
  /// For each column, by the later rows.
  std::vector<bool> has_numbers_;
};

}  // namespace

TableLayout find_layout(const io::CsvRows& rows, const TableOptions& options) {
  Table table(rows);
  TableLayout& layout = table.layout;
  layout.sequence_column = options.sequence_column.empty()
                               ? table.column_headed(options.usual_sequence_column)
                               : table.column_named(options.sequence_column);

  const std::vector<std::string>& known = options.model_columns;
  const auto is_headed = [&](const std::string& name) {
    return table.column_headed(name).has_value();
  };
  const bool goes_by_name = !known.empty() && (std::ranges::all_of(known, is_headed) ||
                                               (layout.has_header && !read_number(known.front())));
  for (const std::string& name : options.columns.empty() && goes_by_name ? known : options.columns)
    layout.columns.push_back(table.column_named(name));
  if (layout.columns.empty()) layout.columns = table.measured_columns();
  if (layout.columns.empty()) table.fail("has no column of measurements");
  if (!known.empty() && layout.columns.size() != known.size()) {
    table.fail(fmt::format("has {} columns of measurements, but the model has {}",
                           layout.columns.size(), known.size()));
  }
  return layout;
}

}  // namespace interlin::hmm_files
