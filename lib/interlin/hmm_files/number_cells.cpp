#include "interlin/hmm_files/number_cells.hpp"

#include <algorithm>
#include <limits>
#include <string>

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <unicode/uchar.h>

#include "interlin/io/tables/xlsx_cells.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::hmm_files {
namespace {

/// With a plain minus or no sign, and with a space for each mark that can only part thousands.
std::string plain_form(std::string_view cell) {
  cell.remove_prefix(cell.starts_with('+') ? 1 : 0);
  if (text::is_ascii(cell) && cell.find('\'') == std::string_view::npos) return std::string(cell);
  return absl::StrReplaceAll(
      std::string(cell),
      {{"\u2212", "-"}, {"\u00A0", " "}, {"\u202F", " "}, {"'", " "}, {"\u2019", " "}});
}

/// The first mark, if it stands where it would between thousands; otherwise 0.
char possible_grouping(std::string_view plain) {
  plain.remove_prefix(plain.starts_with('-') ? 1 : 0);
  const auto digits_at = [&](std::size_t at) -> std::size_t {
    const std::string_view rest = plain.substr(at);
    return std::ranges::find_if_not(rest, [](char byte) { return byte >= '0' && byte <= '9'; }) -
           rest.begin();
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

/// Takes a currency's sign off either end of `plain`, or a per cent sign off its end.
char32_t take_sign(std::string& plain) {
  const auto is_currency = [](char32_t sign) {
    return u_charType(static_cast<UChar32>(sign)) == U_CURRENCY_SYMBOL;
  };
  const std::string_view minus = plain.starts_with('-') ? "-" : "";
  std::string_view rest = std::string_view(plain).substr(minus.size());
  if (rest.empty() || (absl::ascii_isdigit(rest.front()) && absl::ascii_isdigit(rest.back())))
    return 0;
  char32_t sign = text::last_character(rest);
  if (sign == '%' || is_currency(sign)) {
    rest.remove_suffix(text::last_characters(rest, 1).size());
  } else if (sign = text::first_character(rest); is_currency(sign)) {
    rest.remove_prefix(text::first_characters(rest, 1).size());
  } else {
    return 0;
  }
  plain = std::string(minus).append(text::trim(rest));
  return sign;
}

}  // namespace

std::optional<NumberCell> read_cell(std::string_view cell) {
  std::string plain = plain_form(cell);
  NumberCell number{.sign = take_sign(plain)};
  const char grouping = possible_grouping(plain);
  const auto is_mark = [](char byte) { return byte == ',' || byte == '.'; };
  if (grouping == 0 || grouping == ' ') {
    const auto mark = std::ranges::find_if(plain, is_mark);
    number.decimal_mark = mark == plain.end() ? '\0' : *mark;
  } else if (std::ranges::count_if(plain, is_mark) == 1) {
    number.doubtful_mark = grouping;
  } else {
    number.decimal_mark = grouping == ',' ? '.' : ',';
  }
  if (grouping != number.doubtful_mark) std::erase(plain, grouping);
  std::ranges::replace(plain, ',', '.');
  if (const std::optional<double> value = text::number_in<double>(plain)) {
    number.value = *value;
    return number;
  }
  if (cell.empty() ||
      (cell.size() <= 4 && text::is_among(text::fold_case(cell), "na n/a #n/a null ?")))
    return NumberCell{std::numeric_limits<double>::quiet_NaN()};
  return std::nullopt;
}

std::optional<NumberCell> read_cell(const io::Row& row, std::size_t column) {
  const std::optional<double> stored =
      column < row.cells.size() ? row.cells[column].number : std::nullopt;
  if (!stored) return read_cell(row.trimmed(column));
  return io::is_date_format(row.cells[column].format) ? std::nullopt
                                                      : std::optional(NumberCell{*stored});
}

void NumberColumn::add(const NumberCell& cell) {
  if (cell.sign == '%') percentages_.push_back(values.size());
  if (cell.doubtful_mark != 0) {
    doubts_.emplace_back(values.size(), cell.doubtful_mark);
    least_doubtful_ = std::min(least_doubtful_, std::abs(cell.value));
  } else if (cell.decimal_mark == 0) {
    greatest_unmarked_ = std::fmax(greatest_unmarked_, std::abs(cell.value));
  } else if (decimal_marks_.find(cell.decimal_mark) == std::string::npos) {
    decimal_marks_ += cell.decimal_mark;
  }
  values.push_back(cell.value);
}

bool NumberColumn::has_doubtful(char mark) const {
  return std::ranges::any_of(doubts_, [&](const auto& doubt) { return doubt.second == mark; });
}

void NumberColumn::settle(std::string_view decimal_marks) {
  for (const auto& [row, mark] : doubts_) {
    if (decimal_marks.find(mark) == std::string_view::npos)
      values[row] = std::round(1000 * values[row]);
  }
  for (const std::size_t row : percentages_) values[row] /= 100;
}

}  // namespace interlin::hmm_files
