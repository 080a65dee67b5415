#include "aligner/cleaning/quantities.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "aligner/cleaning/units.hpp"
#include "interlin/aligner/side.hpp"
#include "interlin/segment/markup.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// Digits in ASCII, and the text after them.
struct Digits {
  std::string digits;
  std::string_view rest;
  /// What parts them from the digits before, if that is one character. Else 0.
  char32_t separator = 0;
  bool follows_point = false;
};

struct Quantity {
  /// 1,200 has two.
  std::vector<double> values;
  std::string_view rest;
};

std::vector<Digits> digits_in(std::string_view text) {
  std::vector<Digits> runs;
  std::size_t gap = SIZE_MAX / 2;
  char32_t last = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t markup = segment::markup_at(text, at);
    const char32_t character = markup > 0 ? U'<' : text::next_character(text, at);
    at += markup;
    if (character < U'0' || !text::is_digit(character)) {
      last = character;
      ++gap;
      continue;
    }
    if (gap > 0) runs.push_back({"", "", gap == 1 ? last : 0, gap > 1 && last == '.'});
    runs.back().digits += static_cast<char>('0' + text::digit_value(character));
    runs.back().rest = text.substr(at);
    gap = 0;
  }
  return runs;
}

bool is_point(char32_t sign) { return std::u32string_view(U".,·٫．").find(sign) != SIZE_MAX; }
bool parts_thousands(char32_t sign) {
  return std::u32string_view(U".,'’٬， \u00A0\u202F\u2009").find(sign) != SIZE_MAX;
}

double value_of(const std::string& digits) { return text::number_in<double>(digits).value_or(0); }

/// Takes one number off `runs`.
Quantity take_number(std::span<const Digits>& runs) {
  const auto is_group = [&](std::size_t index) {
    // India has groups of two before the last.
    const bool is_indian = runs[index].digits.size() == 2 && runs[index].separator == ',' &&
                           index + 1 < runs.size() && runs[index + 1].separator == ',';
    return runs[index].separator == runs[1].separator && parts_thousands(runs[index].separator) &&
           (runs[index].digits.size() == 3 || is_indian);
  };
  std::string digits = runs[0].digits;
  std::size_t count = 1;
  const bool may_have_groups = digits.size() <= 3 && digits[0] != '0';
  while (may_have_groups && count < runs.size() && is_group(count)) digits += runs[count++].digits;
  const auto has_point = [&](std::size_t index) {
    return index < runs.size() && is_point(runs[index].separator);
  };
  // The parts of a date or of a version are numbers of their own.
  const bool has_fraction = has_point(count) && !has_point(count + 1) && !has_point(0);
  if (has_fraction) digits += '.' + runs[count++].digits;
  Quantity number{{value_of(digits)}, runs[count - 1].rest};
  if (count == 2 && !has_fraction && has_point(1) && runs[1].digits != "000")
    number.values.push_back(number.values[0] / 1000);
  if (count == 1 && runs[0].follows_point) number.values.push_back(value_of("0." + digits));
  runs = runs.subspan(count);
  return number;
}

std::vector<Quantity> quantities_in(std::string_view text) {
  const std::vector<Digits> all = digits_in(text);
  std::vector<Quantity> numbers;
  for (std::span<const Digits> runs = all; !runs.empty();) {
    const bool is_minutes = runs[0].separator == ':' || runs[0].separator == 'h';
    Quantity number = take_number(runs);
    if (!is_minutes || number.values[0] != 0) numbers.push_back(std::move(number));
  }
  return numbers;
}

/// Takes out each number together with one of the other side that has its value.
void drop_matched(BySide<std::vector<Quantity>>& numbers) {
  std::multimap<double, Quantity*> targets;
  for (Quantity& number : numbers.target) {
    for (const double value : number.values) targets.emplace(value, &number);
  }
  const auto takes_partner = [&](double value) {
    for (auto found = targets.find(value); found != targets.end(); found = targets.find(value)) {
      if (!std::exchange(targets.extract(found).mapped()->values, {}).empty()) return true;
    }
    return false;
  };
  std::erase_if(numbers.source, [&](const Quantity& number) {
    return std::ranges::any_of(number.values, takes_partner);
  });
  std::erase_if(numbers.target, [](const Quantity& number) { return number.values.empty(); });
}

bool are_equal(double first, double second) {
  return std::abs(first - second) <= 1e-9 * std::abs(first);
}

bool is_rewritten(double value, std::string_view rest, double as, std::string_view its_rest) {
  const bool is_short_year = value >= 1900 && value < 2100 && are_equal(std::fmod(value, 100), as);
  const bool is_afternoon =
      as <= 24.6 && are_equal(value + 12, as) && (names_time(rest) || names_time(its_rest));
  if (is_short_year || is_afternoon || is_converted(value, rest, as, its_rest)) return true;
  return std::ranges::any_of(scales_named_by(rest), [&](double scale) {
    return std::ranges::any_of(scales_named_by(its_rest), [&](double its_scale) {
      return are_equal(value * scale, as * its_scale);
    });
  });
}

bool are_alike(const Quantity& first, const Quantity& second) {
  return std::ranges::any_of(first.values, [&](double one) {
    return std::ranges::any_of(second.values, [&](double another) {
      return is_rewritten(one, first.rest, another, second.rest) ||
             is_rewritten(another, second.rest, one, first.rest);
    });
  });
}

}  // namespace

bool numbers_differ(std::string_view source, std::string_view target) {
  constexpr std::size_t most_compared = 50;
  BySide<std::vector<Quantity>> numbers{quantities_in(source), {}};
  if (numbers.source.empty()) return false;
  numbers.target = quantities_in(target);
  drop_matched(numbers);
  if (numbers.source.size() != numbers.target.size()) return false;
  if (numbers.source.size() > most_compared) return true;
  return std::ranges::any_of(numbers.source, [&](const Quantity& number) {
    return std::ranges::none_of(numbers.target,
                                [&](const Quantity& each) { return are_alike(number, each); });
  });
}

}  // namespace interlin::aligner
