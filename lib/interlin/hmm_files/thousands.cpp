#include "interlin/hmm_files/thousands.hpp"

#include <algorithm>

namespace interlin::hmm_files {
namespace {

bool has(const std::string& marks, char mark) { return marks.find(mark) != std::string::npos; }

}  // namespace

void Thousands::add(const NumberCell& cell) {
  Column& column = columns_[doubtful_marks_.size() % columns_.size()];
  doubtful_marks_.push_back(cell.doubtful_mark);
  if (cell.doubtful_mark != 0) {
    column.least_doubtful = std::min(column.least_doubtful, std::abs(cell.value));
  } else if (cell.decimal_mark == 0) {
    column.greatest_unmarked = std::fmax(column.greatest_unmarked, std::abs(cell.value));
  } else if (!has(column.decimal_marks, cell.decimal_mark)) {
    column.decimal_marks += cell.decimal_mark;
    decimal_marks_ += cell.decimal_mark;
  }
}

Thousands::Reading Thousands::reading_of(char mark, const Column& column) const {
  if (!column.decimal_marks.empty())
    return has(column.decimal_marks, mark) ? Reading::decimal : Reading::thousands;
  if (has(decimal_marks_, mark) || (decimal_marks_.empty() && delimiter_ == ',' && mark == '.'))
    return Reading::decimal;
  // 2 beside 1,298 is a fraction that came out even, but 929 is hardly one.
  const bool suggests_thousands = column.greatest_unmarked > 10 * column.least_doubtful;
  if (!decimal_marks_.empty()) return suggests_thousands ? Reading::thousands : Reading::unknown;
  return suggests_thousands || delimiter_ == ',' ? Reading::unknown : Reading::decimal;
}

bool Thousands::settle(std::size_t column, std::span<double> values) const {
  for (std::size_t index = column; index < values.size(); index += columns_.size()) {
    if (doubtful_marks_[index] == 0) continue;
    const Reading reading = reading_of(doubtful_marks_[index], columns_[column]);
    if (reading == Reading::unknown) return false;
    if (reading == Reading::thousands) values[index] = std::round(1000 * values[index]);
  }
  return true;
}

}  // namespace interlin::hmm_files
