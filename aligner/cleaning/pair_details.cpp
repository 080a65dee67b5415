#include "aligner/cleaning/pair_details.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "interlin/segment/markup.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

constexpr std::string_view ascii_digits = "0123456789";

std::size_t markup_at(std::string_view text, std::size_t at) {
  return segment::may_start_markup(text[at]) ? segment::markup_length(text, at) : 0;
}

/// The runs of digits outside markup, in ASCII.
std::vector<std::string> runs_of_digits(std::string_view text) {
  std::vector<std::string> runs;
  bool in_run = false;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t markup = markup_at(text, at);
    const char32_t character = markup > 0 ? U' ' : text::next_character(text, at);
    at += markup;
    const bool is_digit = character >= U'0' && text::is_digit(character);
    if (is_digit && !in_run) runs.emplace_back();
    if (is_digit) runs.back() += ascii_digits[text::digit_value(character)];
    in_run = is_digit;
  }
  return runs;
}

std::string without_outer_zeros(const std::string& digits) {
  const std::size_t first = digits.find_first_not_of('0');
  return first == std::string_view::npos
             ? ""
             : digits.substr(first, digits.find_last_not_of('0') + 1 - first);
}

/// A number may be cut into other groups ("1,500" and "1500"), or have another unit ("3 million"
/// and "300万"), so each run is looked for alone and joined to its neighbours.
std::size_t count_unmatched(const std::vector<std::string>& own,
                            const std::vector<std::string>& others) {
  constexpr std::size_t most_groups = 4;
  const auto for_each_reading = [](const std::vector<std::string>& runs, auto visit) {
    for (std::size_t first = 0; first < runs.size(); ++first) {
      std::string joined;
      for (std::size_t last = first; last < std::min(runs.size(), first + most_groups); ++last) {
        visit(first, last, without_outer_zeros(joined += runs[last]));
      }
    }
  };
  std::set<std::string> known{""};
  for_each_reading(
      others, [&](std::size_t, std::size_t, const std::string& number) { known.insert(number); });
  for (const std::string& run : others) {
    if (run.size() == 4) known.insert(without_outer_zeros(run.substr(2)));  // A year, cut short.
    constexpr int noon = 12;
    const int hour = run.size() <= 2 ? std::stoi(run) : 0;
    if (hour > 0 && hour <= 2 * noon)
      known.insert(without_outer_zeros(std::to_string(hour > noon ? hour - noon : hour + noon)));
  }
  std::vector<bool> is_found(own.size());
  for_each_reading(own, [&](std::size_t first, std::size_t last, const std::string& number) {
    if (known.contains(number)) std::fill_n(is_found.begin() + first, last + 1 - first, true);
  });
  return std::ranges::count(is_found, false);
}

/// A conversion is known by its type, whatever its position and its width.
std::string kind_of(std::string_view placeholder) {
  const bool is_named =
      placeholder.find_first_of("({") != std::string_view::npos || placeholder.ends_with('%');
  if (is_named) return std::string(placeholder);
  const bool is_integer =
      std::string_view("diuxXo").find(placeholder.back()) != std::string_view::npos;
  return {'%', is_integer ? 'd' : placeholder.back()};
}

std::set<std::string> placeholders_of(std::string_view text, std::string_view translation) {
  std::set<std::string> found;
  for (std::size_t at = 0; (at = text.find_first_of("%{", at)) != std::string_view::npos;) {
    const std::string_view placeholder = text.substr(at, markup_at(text, at));
    at += text.substr(at).starts_with("%%") ? 2 : std::max<std::size_t>(placeholder.size(), 1);
    // Usage lines put words in braces too, and those are translated.
    if (placeholder.empty() || !text::is_ascii(placeholder) ||
        (placeholder[0] == '{' && placeholder.find('-') < placeholder.find_first_of(":,")))
      continue;
    // Turkish writes 5% as %5.
    const bool is_percentage =
        placeholder.size() == 2 && ascii_digits.find(placeholder[1]) != std::string_view::npos &&
        translation.find(std::string{placeholder[1], '%'}) != std::string_view::npos;
    if (!is_percentage) found.insert(kind_of(placeholder));
  }
  return found;
}

/// Whether numbers of one side stand as others on the other. One that only one side has may be
/// spelt out in the other. Separators, scripts and the twelve-hour clock make no difference.
bool numbers_differ(std::string_view source, std::string_view target) {
  const std::vector<std::string> in_source = runs_of_digits(source);
  if (in_source.empty()) return false;
  const std::vector<std::string> in_target = runs_of_digits(target);
  const std::size_t unmatched = count_unmatched(in_source, in_target);
  return unmatched > 0 && unmatched == count_unmatched(in_target, in_source);
}

/// Whether the sides have other placeholders (`%s`, `{name}`), in whatever order.
bool placeholders_differ(std::string_view source, std::string_view target, bool is_singular) {
  std::set<std::string> in_source = placeholders_of(source, target);
  std::set<std::string> in_target = placeholders_of(target, source);
  // Either side of a singular may spell its count out: "one file".
  if (is_singular) {
    in_source.erase("%d");
    in_target.erase("%d");
  }
  return in_source != in_target;
}

}  // namespace

std::string_view name_of(PairScore::Flaw flaw) {
  switch (flaw) {
    case PairScore::Flaw::empty_side:
      return "empty side";
    case PairScore::Flaw::untranslated:
      return "untranslated";
    case PairScore::Flaw::incomplete:
      return "incomplete";
    case PairScore::Flaw::numbers:
      return "numbers differ";
    case PairScore::Flaw::placeholders:
      return "placeholders differ";
    default:
      return "unrelated";
  }
}

PairScore score_segment(const Segment& pair, const DecodedPair& decoded, const Model& model) {
  const PairScore score = score_pair(decoded, model);
  if (score.value < 0.5F) return score;
  const float lowered = 0.49F * score.value;
  BySide<std::string> buffers;
  const std::string_view source = pair.words(Side::source, buffers.source);
  const std::string_view target = pair.words(Side::target, buffers.target);
  if (placeholders_differ(source, target, pair.is_singular))
    return {lowered, PairScore::Flaw::placeholders};
  if (numbers_differ(source, target)) return {lowered, PairScore::Flaw::numbers};
  return score;
}

}  // namespace interlin::aligner
