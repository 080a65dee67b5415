#include "interlin/hmm_files/number_columns.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <vector>

#include "interlin/error.hpp"
#include "interlin/hmm_files/number_cells.hpp"
#include "interlin/options/setting.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::hmm_files {
namespace {

using io::Look;
using io::Row;

/// Fewer rows may well rise by chance.
constexpr std::size_t least_counted_rows = 8;

bool has_number(const Row& row, std::size_t column) {
  return !std::isnan(read_cell(row, column).value_or(NumberCell{NAN}).value);
}

bool starts_with_digit(std::string_view cell) {
  return text::is_digit(text::first_character(cell));
}

class Looks {
 public:
  Looks(const io::TableReader& table, bool is_header_given)
      : table_(table), is_header_given_(is_header_given) {
    for (const Row& row : table.ahead()) {
      if (row.filled() > 0) rows_.push_back(&row);
    }
    // The later rows are surely no titles.
    for (const Row* row : std::span(rows_).subspan(rows_.size() / 2)) {
      is_numeric_.resize(std::max(is_numeric_.size(), row->width()));
      for (std::size_t column = 0; column < row->width(); ++column)
        is_numeric_[column] = is_numeric_[column] || has_number(*row, column);
    }
    if (std::ranges::count(is_numeric_, true) == 0)
      throw Error(table.name() + ": has no row of numbers between commas, semicolons or tabs");
  }

  Look operator()(const Row& row) const {
    if (&row == rows_.front() && counts_columns(row)) return Look::sure_header;
    if (is_data(row)) return Look::data;
    const auto next = std::ranges::find(rows_, &row) + 1;
    const bool is_last = next == rows_.end() || is_data(**next);
    const bool heads_all = !any_cell(
        row, [](std::string_view cell, std::size_t column) { return cell.empty() && column > 0; });
    if (table_.has_header())
      return is_header_given_ || !heads_all || any_cell(row, is_unit) ? Look::units : Look::header;
    if (row.width() < std::min<std::size_t>(is_numeric_.size(), 2)) {
      if (is_last && is_numeric_.size() == 2 && row.cells.size() == 1) refuse_decimal_commas();
      return Look::title;
    }
    const auto is_date = [](std::string_view cell, std::size_t) { return starts_with_digit(cell); };
    const bool is_title =
        !heads_all || any_cell(row, is_date) ||
        (is_numeric_.size() == 1 && next != rows_.end() && !any_cell(**next, is_unit));
    return is_last || !is_title ? Look::header : Look::title;
  }

 private:
  /// Whether `test(cell, column)` holds for any cell in the columns of numbers.
  template <class Test>
  bool any_cell(const Row& row, Test test) const {
    for (std::size_t column = 0; column < is_numeric_.size(); ++column) {
      if (is_numeric_[column] && test(row.trimmed(column), column)) return true;
    }
    return false;
  }

  static bool is_unit(std::string_view cell, std::size_t /*column*/) {
    return cell.starts_with("°") || cell.find_first_of("[(%") == 0 ||
           (cell.size() <= 6 && cell.find('/') != cell.npos);
  }

  /// Also a reading that failed, which has a date, or nothing but dashes and a spreadsheet's
  /// errors.
  bool is_data(const Row& row) const {
    std::size_t numbers = 0;
    std::size_t words = 0;
    bool has_date = false;
    for (std::size_t column = 0; column < is_numeric_.size(); ++column) {
      const std::string_view cell = row.trimmed(column);
      const auto has_only = [&](const char* bytes) {
        return cell.find_first_not_of(bytes) == cell.npos;
      };
      const bool is_error = cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?'));
      has_date =
          has_date || (!is_numeric_[column] && cell.size() >= 8 && has_only("0123456789-./: TZ+"));
      if (!is_numeric_[column]) continue;
      numbers += has_number(row, column) ? 1 : 0;
      words += read_cell(row, column) || is_error || has_only("-.*") ? 0 : 1;
    }
    if (row.width() < is_numeric_.size() && numbers == 0)
      return has_date && row.cells.size() >= is_numeric_.size();
    return has_date || words == 0 || numbers > words;
  }

  /// pandas heads the columns of an array with their numbers.
  bool counts_columns(const Row& row) const {
    const std::size_t first = row.text(0).empty() ? 1 : 0;
    for (std::size_t column = first; column < row.cells.size(); ++column) {
      if (row.text(column) != std::to_string(column - first)) return false;
    }
    const auto is_fraction = [](std::string_view cell, std::size_t) {
      return cell.find('.') != cell.npos;
    };
    return rows_.size() > 1 && std::all_of(rows_.begin() + 1, rows_.end(), [&](const Row* each) {
             return any_cell(*each, is_fraction);
           });
  }

  void refuse_decimal_commas() const {
    if (table_.separator() != ',' || rows_.back()->bytes.find('.') != std::string::npos) return;
    throw Error(table_.name() +
                ": has one heading over two columns; head both, or if those are decimal commas, "
                "put a line 'sep=;' above it");
  }

  const io::TableReader& table_;
  bool is_header_given_;
  std::vector<const Row*> rows_;
  std::vector<bool> is_numeric_;
};

bool names_a_clock(std::string_view heading) {
  const std::string folded = text::fold_case(heading);
  return text::is_among(
      std::string_view(folded).substr(0, folded.find_first_of(" _([.:")),
      "time timestamp t date datetime epoch year month week day hour minute second seconds "
      "ms index idx row step frame sample n no nr # unnamed");
}

}  // namespace

void find_header_of_numbers(io::TableReader& table, bool is_header_given) {
  table.find_header(Looks(table, is_header_given));
}

Contents contents_of(const io::TableReader& table, std::size_t column) {
  Contents contents;
  for (const Row& row : table.ahead()) {
    if (row.role != Row::Role::data) continue;
    const bool is_text = !read_cell(row, column);
    contents.numbers += has_number(row, column) ? 1 : 0;
    contents.texts += is_text ? 1 : 0;
    contents.dates += is_text && starts_with_digit(row.trimmed(column)) ? 1 : 0;
  }
  return contents;
}

Trend trend_of(std::string_view heading, std::span<const double> values) {
  std::vector<double> numbers;
  std::ranges::copy_if(values, std::back_inserter(numbers),
                       [](double value) { return !std::isnan(value); });
  if (numbers.size() < (names_a_clock(heading) ? 3 : least_counted_rows)) return Trend::measurement;
  // A clock may skip, run backwards, or begin again with each sequence.
  const double step = numbers[1] - numbers[0];
  std::size_t even = 0;
  bool keeps_going = step != 0;
  for (std::size_t row = 1; row < numbers.size(); ++row) {
    const double change = numbers[row] - numbers[row - 1];
    even += step != 0 && std::abs(change - step) <= 0.01 * std::abs(step) ? 1 : 0;
    keeps_going = keeps_going && (change * step > 0 || numbers[row] == numbers[0]);
  }
  const bool is_even = 5 * even >= 4 * (numbers.size() - 1);
  const bool only_rises =
      std::ranges::adjacent_find(numbers, std::greater_equal{}) == numbers.end();
  const bool is_whole =
      std::ranges::all_of(numbers, [](double number) { return number == std::floor(number); });
  if (is_even || only_rises) {
    const bool counts =
        is_even && keeps_going && (heading.empty() || (is_whole && std::abs(step) == 1));
    return counts || names_a_clock(heading) ? Trend::clock : Trend::rising;
  }
  const bool may_be_ids = !heading.empty() && is_whole && numbers.size() >= least_counted_rows &&
                          numbers.front() < numbers.back() && std::ranges::is_sorted(numbers);
  return may_be_ids ? Trend::ids : Trend::measurement;
}

}  // namespace interlin::hmm_files
