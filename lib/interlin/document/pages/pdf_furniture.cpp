#include "interlin/document/pages/pdf_furniture.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <string>

#include "interlin/containers/quantile.hpp"
#include "interlin/document/pages/furniture.hpp"

namespace interlin::document {
namespace {

/// How far down most pages have the line that follows their first row. A running head stands above
/// that, and a heading that recurs, such as "Chapter 2", does not.
float top_of_text(const std::vector<PrintedPage>& pages, const std::vector<Box>& first_rows) {
  std::vector<float> tops(pages.size(), HUGE_VALF);
  for (std::size_t page = 0; page < pages.size(); ++page) {
    for (const PrintedLine& line : pages[page]) {
      if (!first_rows[page].is_level_with(line.box))
        tops[page] = std::min(tops[page], line.box.middle());
    }
  }
  return tops.empty() ? HUGE_VALF : quantile(tops, 0.5);
}

/// Drops the running lines at the top or the bottom, with all else that stands at their height.
std::size_t drop_running_rows(std::vector<PrintedPage>& pages, bool at_top) {
  std::erase_if(pages, [](const PrintedPage& page) { return page.empty(); });
  std::vector<Box> rows;
  std::vector<std::string> edges;
  for (const PrintedPage& page : pages) {
    rows.push_back(std::ranges::min(page, {}, [&](const PrintedLine& line) {
                     return at_top ? line.box.middle() : -line.box.middle();
                   }).box);
    std::string& edge = edges.emplace_back();
    for (const PrintedLine& line : page) {
      if (rows.back().is_level_with(line.box))
        edge.append(edge.empty() ? "" : " ").append(line.text);
    }
  }
  const std::vector<bool> running = find_running_lines(edges);
  const auto level_of = [&](std::size_t page) { return std::lround(rows[page].middle() / 2); };
  std::map<long, std::ptrdiff_t> votes;
  for (std::size_t page = 0; page < pages.size(); ++page)
    votes[level_of(page)] += running[page] ? 1 : -1;
  const float lowest = at_top ? top_of_text(pages, rows) : HUGE_VALF;
  std::size_t dropped = 0;
  for (std::size_t page = 0; page < pages.size(); ++page) {
    if (rows[page].bottom > lowest) continue;
    if (votes[level_of(page)] < std::min<std::ptrdiff_t>(2, std::ssize(pages))) continue;
    dropped += std::erase_if(
        pages[page], [&](const PrintedLine& line) { return rows[page].is_level_with(line.box); });
  }
  return dropped;
}

bool ends_in_number(const PrintedLine& line) {
  return is_contents_line("......" + line.text.substr(line.text.rfind(' ') + 1));
}

/// The page numbers that rows of dots lead to.
std::vector<Box> find_led_numbers(const PrintedPage& page) {
  std::vector<Box> numbers;
  for (const PrintedLine& line : page) {
    if (!ends_in_leader(line.text)) continue;
    const auto number = std::ranges::find_if(page, [&](const PrintedLine& other) {
      return line.box.is_level_with(other.box) && is_contents_line("......" + other.text);
    });
    if (number != page.end()) numbers.push_back(number->box);
  }
  return numbers;
}

/// On a page of contents, an entry may also have no dots, and may take a few lines.
void add_entries_without_dots(const PrintedPage& page, std::vector<Box>& rows) {
  constexpr float longest_entry = 5.5F;
  const float margin = std::ranges::max(rows, {}, &Box::right).right;
  for (const PrintedLine& line : page) {
    if (std::abs(line.box.right - margin) < 2 && ends_in_number(line)) rows.push_back(line.box);
  }
  std::ranges::sort(rows, {}, &Box::bottom);
  for (std::size_t row = 1; row < rows.size(); ++row) {
    if (rows[row].bottom - rows[row - 1].bottom < longest_entry * rows[row].height())
      rows[row].top = std::min(rows[row].top, rows[row - 1].middle());
  }
}

std::size_t drop_contents_rows(PrintedPage& page) {
  constexpr std::size_t least_entries = 4;
  std::vector<Box> rows = find_led_numbers(page);
  if (rows.size() >= least_entries) add_entries_without_dots(page, rows);
  return std::erase_if(page, [&](const PrintedLine& line) {
    return std::ranges::any_of(rows, [&](const Box& row) { return row.is_level_with(line.box); });
  });
}

}  // namespace

std::size_t drop_furniture(std::vector<PrintedPage>& pages) {
  std::size_t lines = 0;
  for (const bool at_top : {true, false, true, false}) lines += drop_running_rows(pages, at_top);
  for (PrintedPage& page : pages) lines += drop_contents_rows(page);
  return lines;
}

}  // namespace interlin::document
