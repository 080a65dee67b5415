#include "interlin/document/pages/furniture.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::document {
namespace {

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
  if (2 * std::ranges::count(running, true) <= std::ssize(running))
    running.assign(running.size(), false);
  return running;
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
