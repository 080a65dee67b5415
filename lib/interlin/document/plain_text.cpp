#include "interlin/document/plain_text.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "interlin/containers/quantile.hpp"
#include "interlin/document/collector.hpp"
#include "interlin/document/pages/furniture.hpp"
#include "interlin/document/pages/hyphenation.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::document {
namespace {

/// Nobody wraps lines at fewer or more columns.
constexpr std::size_t narrowest = 24;
constexpr std::size_t widest = 200;
/// Lines that were set in a proportional font fall this far short of the widest.
constexpr double nearly = 0.8;

bool ends_in_hyphen(std::string_view line) {
  return line.ends_with("\u00AD") ||
         (line.ends_with('-') &&
          text::is_letter(text::last_character(line.substr(0, line.size() - 1))));
}

/// The trimmed lines of a page, from its first that is not blank to its last.
std::span<const std::string_view> without_margins(std::span<const std::string_view> page) {
  while (!page.empty() && page.front().empty()) page = page.subspan(1);
  while (!page.empty() && page.back().empty()) page = page.first(page.size() - 1);
  return page;
}

/// Returns how many there were.
std::size_t drop_running_lines(std::vector<std::span<const std::string_view>>& pages, bool at_top) {
  std::erase_if(pages, [](auto page) { return page.empty(); });
  if (pages.size() < 2) return 0;
  std::vector<std::string> edges(pages.size());
  std::ranges::transform(pages, edges.begin(),
                         [&](auto page) { return at_top ? page.front() : page.back(); });
  const std::vector<bool> running = find_running_lines(edges);
  for (std::size_t page = 0; page < pages.size(); ++page) {
    if (running[page])
      pages[page] = without_margins(pages[page].subspan(at_top ? 1 : 0, pages[page].size() - 1));
  }
  return std::ranges::count(running, true);
}

/// Without white space and the controls of direction, which `pdftotext` puts around a line.
std::string_view bare_line(std::string_view line) {
  constexpr std::size_t control_bytes = 3;
  line = text::trim(line);
  while (text::embeds_direction(text::first_character(line)))
    line = text::trim(line.substr(control_bytes));
  while (text::embeds_direction(text::last_character(line)))
    line = text::trim(line.substr(0, line.size() - control_bytes));
  return line;
}

/// The lines of a text whose pages end in form feeds, without the furniture of those.
std::vector<std::string_view> body_lines(std::string_view text, std::size_t& furniture) {
  std::vector<std::vector<std::string_view>> lines;
  std::vector<std::span<const std::string_view>> pages;
  for (const std::string_view page : text::split(text, '\f')) {
    std::vector<std::string_view>& own = lines.emplace_back(text::split_lines(page));
    std::ranges::transform(own, own.begin(), bare_line);
    pages.push_back(without_margins(own));
  }
  if (lines.size() == 1) return std::move(lines.front());
  for (const bool at_top : {true, false, true, false})
    furniture += drop_running_lines(pages, at_top);
  std::vector<std::string_view> body;
  for (const auto page : pages) body.insert(body.end(), page.begin(), page.end());
  return body;
}

}  // namespace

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
  if (is_contents_line(lines_[line]) || is_contents_line(lines_[line + 1])) return false;
  if (is_wrapped_ && is_full(line)) return true;
  return !text::ends_in_stop(lines_[line]) &&
         (lines_[line].ends_with(',') ||
          text::is_lower_case(text::first_character(lines_[line + 1])));
}

Document document_of_text(std::string_view text, Allowance allowance) {
  allowance.spend_on_lines(text, 5 * sizeof(std::string_view));
  allowance.spend(static_cast<std::size_t>(std::ranges::count(text, '\f')) * 12 *
                  sizeof(std::string_view));
  std::size_t furniture = 0;
  const std::vector<std::string_view> lines = body_lines(text, furniture);
  ParagraphBreaks breaks(lines);
  Collector collector(std::move(allowance));
  // Only a typesetter ends a line with this hyphen, as `man` does where it divides a word.
  const auto is_typeset = [](std::string_view line) { return line.ends_with("\u2010"); };
  LineJoiner joiner;
  if (std::ranges::any_of(lines, is_typeset)) {
    for (const std::string_view line : lines) joiner.learn(line);
  }
  std::string joined;
  for (const std::string_view line : lines) {
    joiner.append(joined, line);
    const bool is_last = breaks.ends_at(line);
    if (!is_last && is_typeset(line)) continue;
    collector.add_text(std::exchange(joined, {}));
    is_last ? collector.end_paragraph() : collector.add_text(ends_in_hyphen(line) ? "" : "\n");
  }
  Document document = collector.finish();
  document.furniture_lines = furniture;
  return document;
}

}  // namespace interlin::document
