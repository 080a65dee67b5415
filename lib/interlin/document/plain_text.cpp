#include "interlin/document/plain_text.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "interlin/containers/quantile.hpp"
#include "interlin/document/collector.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::document {
namespace {

/// Nobody wraps lines at fewer or more columns.
constexpr std::size_t narrowest = 24;
constexpr std::size_t widest = 200;
/// Lines that were set in a proportional font fall this far short of the widest.
constexpr double nearly = 0.8;

bool starts_item(std::string_view line) {
  // "2)" and "4.1.", but not "3.", which may be a day of the month.
  const std::string_view number = line.substr(0, line.find_first_not_of("0123456789."));
  const std::string_view rest = line.substr(number.size());
  if (text::is_digit(text::first_character(number))) {
    return (number.size() <= 2 && rest.starts_with(") ")) ||
           (number.ends_with('.') && std::ranges::count(number, '.') > 1 && !rest.empty());
  }
  return std::ranges::any_of(std::array{"- ", "* ", "• ", "— ", "– "},
                             [&](auto mark) { return line.starts_with(mark); });
}

bool ends_in_hyphen(std::string_view line) {
  return line.ends_with("\u00AD") ||
         (line.ends_with('-') &&
          text::is_letter(text::last_character(line.substr(0, line.size() - 1))));
}

}  // namespace

ParagraphBreaks::ParagraphBreaks(std::span<const std::string_view> lines) : lines_(lines) {
  std::vector<std::size_t> widths;
  for (std::size_t line = 0; line < lines_.size(); ++line) {
    if (is_followed(line)) widths.push_back(text::display_width(lines_[line]));
  }
  if (widths.empty()) return;
  width_ = quantile(widths, 0.9);

  // In wrapped text, few of the full lines happen to end with their sentence.
  std::ptrdiff_t votes = 0;
  for (std::size_t line = 0; line < lines_.size(); ++line) {
    if (is_followed(line) && is_full(line)) votes += text::ends_in_stop(lines_[line]) ? -1 : 1;
  }
  is_wrapped_ = votes > 0 && width_ >= narrowest && width_ <= widest;
}

bool ParagraphBreaks::ends_at(std::string_view line, bool continues) {
  if (!lines_.empty()) return !goes_on(next_++);
  return !std::exchange(is_mid_line_, continues) && !continues && text::trim(line).empty();
}

bool ParagraphBreaks::is_followed(std::size_t line) const {
  return line + 1 < lines_.size() && !lines_[line].empty() && !lines_[line + 1].empty();
}

/// Whether the next line's first word would hardly have fitted.
bool ParagraphBreaks::is_full(std::size_t line) const {
  const std::string_view next = lines_[line + 1];
  const std::string_view word = text::is_unspaced(text::first_character(next))
                                    ? text::first_characters(next, 1)
                                    : next.substr(0, next.find(' '));
  return text::display_width(lines_[line]) + 1 + text::display_width(word) > nearly * width_;
}

bool ParagraphBreaks::goes_on(std::size_t line) const {
  if (!is_followed(line) || starts_item(lines_[line + 1])) return false;
  if (is_wrapped_ && is_full(line)) return true;
  return !text::ends_in_stop(lines_[line]) &&
         (lines_[line].ends_with(',') ||
          text::is_lower_case(text::first_character(lines_[line + 1])));
}

Document document_of_text(std::string_view text, Allowance allowance) {
  allowance.spend_on_lines(text, 5 * sizeof(std::string_view));
  std::vector<std::string_view> lines = text::split_lines(text);
  for (std::string_view& line : lines) line = text::trim(line);
  ParagraphBreaks breaks(lines);
  Collector collector(std::move(allowance));
  for (const std::string_view line : lines) {
    collector.add_text(line);
    breaks.ends_at(line) ? collector.end_paragraph()
                         : collector.add_text(ends_in_hyphen(line) ? "" : "\n");
  }
  return collector.finish();
}

}  // namespace interlin::document
