#include "interlin/hmm_files/number_cells.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <vector>

#include <absl/strings/str_replace.h>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::hmm_files {
namespace {

/// With a plain minus or no sign, and with a space for each mark that can only part thousands.
std::string plain_form(std::string_view cell) {
  cell.remove_prefix(cell.starts_with('+') ? 1 : 0);
  if (cell.find_first_not_of("-0123456789.,") == std::string_view::npos) return std::string(cell);
  return absl::StrReplaceAll(
      std::string(cell),
      {{"\u2212", "-"}, {"\u00A0", " "}, {"\u202F", " "}, {"'", " "}, {"\u2019", " "}});
}

/// The first mark, if it stands where it would between thousands; otherwise 0.
char possible_grouping(std::string_view plain) {
  plain.remove_prefix(plain.starts_with('-') ? 1 : 0);
  const auto digits_at = [&](std::size_t at) {
    return std::min(plain.find_first_not_of("0123456789", at), plain.size()) - at;
  };
  std::size_t at = digits_at(0);
  if (at == 0 || at > 3 || at == plain.size() || plain[0] == '0') return 0;
  const char mark = plain[at];
  for (; at < plain.size() && plain[at] == mark; at += 4) {
    if (digits_at(at + 1) != 3) return 0;
  }
  const bool ends_well = at == plain.size() || plain[at] == ',' || plain[at] == '.';
  return ends_well && (mark == ',' || mark == '.' || mark == ' ') ? mark : '\0';
}

std::ptrdiff_t count_marks(std::string_view plain) {
  return std::ranges::count_if(plain, [](char byte) { return byte == ',' || byte == '.'; });
}

/// Whether a cell is a number in which `mark` can only be decimal.
bool shows_decimal(std::string_view cell, char mark) {
  const std::string plain = plain_form(cell);
  return plain.find(mark) != std::string::npos && possible_grouping(plain) != mark &&
         read_number(cell);
}

}  // namespace

std::optional<double> read_number(std::string_view cell, std::string_view grouping) {
  std::string plain = plain_form(cell);
  if (const char mark = possible_grouping(plain); mark != 0) {
    if (mark == ' ' || count_marks(plain) > 1 || grouping.find(mark) != std::string_view::npos)
      std::erase(plain, mark);
  }
  std::ranges::replace(plain, ',', '.');
  if (const std::optional<double> number = text::number_in<double>(plain)) return number;
  if (cell.empty() || text::is_among(text::fold_case(cell), "na n/a #n/a null ?"))
    return std::numeric_limits<double>::quiet_NaN();
  return std::nullopt;
}

std::vector<std::string> grouping_marks(const std::deque<io::CsvRow>& rows, std::size_t first,
                                        std::size_t columns, char delimiter) {
  // Which marks are surely decimal somewhere, and which columns have such as 929.
  std::string decimal;
  std::vector<bool> has_hundreds(columns);
  for (std::size_t row = first; row < rows.size(); ++row) {
    const std::vector<std::string>& cells = rows[row].cells;
    for (std::size_t column = 0; column < std::min(columns, cells.size()); ++column) {
      for (const char mark : {',', '.'}) {
        if (decimal.find(mark) == std::string::npos && shows_decimal(cells[column], mark))
          decimal += mark;
      }
      const int whole = std::abs(text::number_in<std::int16_t>(cells[column]).value_or(0));
      if (whole >= 100 && whole < 1000) has_hundreds[column] = true;
    }
  }
  if (decimal.empty() && delimiter == ',') decimal = ".";
  std::vector<std::string> marks(columns);
  for (std::size_t column = 0; column < columns; ++column) {
    for (const char mark : {',', '.'}) {
      if (decimal.find(mark) == std::string::npos && (!decimal.empty() || has_hundreds[column]))
        marks[column] += mark;
    }
  }
  return marks;
}

}  // namespace interlin::hmm_files
