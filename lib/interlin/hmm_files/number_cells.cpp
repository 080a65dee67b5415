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

}  // namespace

std::optional<NumberCell> read_cell(std::string_view cell) {
  std::string plain = plain_form(cell);
  NumberCell number;
  const char grouping = possible_grouping(plain);
  const std::size_t last = plain.find_last_of(",.");
  if (grouping == 0 || grouping == ' ') {
    number.decimal_mark = last == std::string::npos ? '\0' : plain[last];
  } else if (plain.find(grouping) == last) {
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
  if (cell.empty() || text::is_among(text::fold_case(cell), "na n/a #n/a null ?"))
    return NumberCell{std::numeric_limits<double>::quiet_NaN()};
  return std::nullopt;
}

}  // namespace interlin::hmm_files
