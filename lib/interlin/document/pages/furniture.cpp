#include "interlin/document/pages/furniture.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::document {
namespace {

/// In fewer, lines may start alike by chance.
constexpr std::size_t least_pages = 8;

std::u32string without_numbers(std::string_view line) {
  std::u32string letters;
  for (const std::string_view word : text::split(line, ' ')) {
    if (word.find_first_not_of("ivxl") == std::string_view::npos) continue;
    std::ranges::copy_if(text::characters_of(word), std::back_inserter(letters), text::is_letter);
  }
  return letters;
}

std::string_view before_page_number(std::string_view line) {
  return line.substr(0, line.find_last_not_of("0123456789ivxl") + 1);
}

/// Whether two lines, `distance` pages apart, are heads that name different sections: they start or
/// end alike, or end in the numbers of their pages.
bool are_kindred_heads(std::string_view first, std::string_view second, std::size_t distance) {
  constexpr std::size_t shared_letters = 10;
  const auto page_of = [](std::string_view line) {
    return text::number_in<std::size_t>(line.substr(line.rfind(' ') + 1));
  };
  if (const auto page = page_of(first); page && page_of(second) == *page + distance) return true;
  const std::u32string one = without_numbers(first);
  const std::u32string another = without_numbers(second);
  return std::min(one.size(), another.size()) >= shared_letters &&
         (another.starts_with(one.substr(0, shared_letters)) ||
          another.ends_with(one.substr(one.size() - shared_letters)));
}

bool is_most(const std::vector<bool>& flags) {
  return 2 * std::ranges::count(flags, true) > std::ssize(flags);
}

}  // namespace

std::vector<bool> find_running_lines(std::span<const std::string> edges) {
  std::map<std::u32string, std::size_t> uses;
  for (const std::string& edge : edges) ++uses[without_numbers(edge)];
  std::vector<bool> running;
  for (const std::string& edge : edges) {
    const std::u32string letters = without_numbers(edge);
    const bool is_page_number = letters.empty() && edge.size() <= 12;
    running.push_back(is_page_number || (!letters.empty() && uses[letters] > 1));
  }
  if (is_most(running)) return running;
  // Left and right pages may have heads of their own.
  for (std::size_t page = 0; page < edges.size() && edges.size() >= least_pages; ++page) {
    for (std::size_t later = page + 1; later < std::min(page + 3, edges.size()); ++later) {
      if (are_kindred_heads(edges[page], edges[later], later - page))
        running[page] = running[later] = true;
    }
  }
  return is_most(running) ? running : std::vector<bool>(edges.size());
}

bool ends_in_leader(std::string_view line) {
  constexpr int least_dots = 6;
  line = before_page_number(line);
  for (int dots = 0; dots < least_dots; line.remove_suffix(text::last_characters(line, 1).size())) {
    const char32_t last = text::last_character(line);
    if (last == '.' || last == U'·' || last == U'…') {
      ++dots;
    } else if (line.empty() || !text::is_space(last)) {
      return false;
    }
  }
  return true;
}

bool is_contents_line(std::string_view line) {
  return before_page_number(line).size() < line.size() && ends_in_leader(line);
}

}  // namespace interlin::document
