#include "interlin/hmm_files/number_cells.hpp"

#include <algorithm>
#include <limits>
#include <string>

#include <absl/strings/str_replace.h>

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

}  // namespace

std::optional<NumberCell> read_cell(std::string_view cell) {
  std::string plain = plain_form(cell);
  NumberCell number;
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

}  // namespace interlin::hmm_files
