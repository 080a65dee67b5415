#include "interlin/document/pages/hyphenation.hpp"

#include <algorithm>
#include <utility>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::document {
namespace {

bool is_in_word(char32_t character) {
  return (text::is_letter(character) && !text::is_unspaced(character)) || text::is_mark(character);
}

std::string_view first_word(std::string_view line) {
  std::size_t end = 0;
  for (std::size_t next = 0; next < line.size() && is_in_word(text::next_character(line, next));)
    end = next;
  return line.substr(0, end);
}

std::string_view last_word(std::string_view line) {
  std::string_view rest = line;
  while (!rest.empty() && is_in_word(text::last_character(rest)))
    rest.remove_suffix(text::last_characters(rest, 1).size());
  return line.substr(rest.size());
}

/// The bytes of the hyphen that `line` ends with, if that follows a word.
std::size_t final_hyphen(std::string_view line) {
  const std::string_view last = text::last_characters(line, 1);
  const bool is_hyphen = last == "-" || last == "\u2010" || last == "\u00AD";
  return is_hyphen && line.size() > last.size() && line[line.size() - last.size() - 1] != ' '
             ? last.size()
             : 0;
}

}  // namespace

bool breaks_address(std::string_view line, std::string_view next) {
  constexpr std::size_t longest_line = 500;
  line.remove_prefix(line.size() - std::min(line.size(), longest_line));
  const std::string_view start = line.substr(line.find_last_of(" \n") + 1);
  const std::string_view rest = next.substr(0, next.find(' '));
  if (start.ends_with("http:") || start.ends_with("https:")) return rest.starts_with("//");
  if (start.find('/') == std::string_view::npos) return false;
  if (start.ends_with('.')) {
    return !text::is_closing(text::last_character(start.substr(0, start.size() - 1))) &&
           text::is_lower_case(text::first_character(rest));
  }
  const bool has_inner_sign = rest.find_first_of("/._-=") < rest.size() - 1;
  return start.ends_with('/') ? has_inner_sign || start.ends_with("//")
                              : start.find_last_of("-_=?&#") == start.size() - 1;
}

void LineJoiner::learn(std::string_view line) {
  const std::size_t hyphen = final_hyphen(line);
  if (std::exchange(follows_hyphen_, hyphen > 0)) line.remove_prefix(first_word(line).size());
  line.remove_suffix(hyphen);
  if (hyphen > 0) line.remove_suffix(last_word(line).size());
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view word = first_word(rest);
    const std::string_view after = rest.substr(word.size());
    if (!word.empty()) learn_word(word, after);
    rest = after.substr(text::first_characters(after, 1).size());
  }
}

void LineJoiner::learn_word(std::string_view word, std::string_view after) {
  const std::string key = text::fold_case(word);
  words_.add(key);
  if (after.starts_with("- ")) words_.add("- " + text::fold_case(first_word(after.substr(2))));
  if (!after.starts_with('-')) return;
  const std::string_view next = first_word(after.substr(1));
  if (next.empty()) return;
  words_.add(key + "-" + text::fold_case(next));
  // A prefix, such as "re" or "inter", is a syllable of far more words.
  constexpr std::size_t longest_prefix = 5;
  if (text::count_characters(word) > longest_prefix &&
      text::is_lower_case(text::first_character(word)) &&
      text::is_lower_case(text::first_character(next)))
    words_.add(key + "-");
}

LineJoiner::Break LineJoiner::judge(std::string_view before, std::string_view after,
                                    bool is_in_path) const {
  constexpr std::size_t longest_affix = 3;
  const auto is_known = [&](const std::string& word) { return words_.find(word) != text::no_word; };
  const std::string left = text::fold_case(before);
  const std::string right = text::fold_case(after);
  if (left.empty() || right.empty()) return Break::compound;
  const bool is_compound = is_known(left + "-" + right);
  if (is_known(left + right) && !(is_compound && (is_in_path || after != right)))
    return Break::syllable;
  if (is_compound || is_in_path) return Break::compound;
  if (left.size() > longest_affix && is_known("- " + right)) return Break::suspended;
  const bool starts_name = text::has_case(text::first_character(after)) &&
                           !text::is_lower_case(text::first_character(after)) &&
                           (text::is_lower_case(text::last_character(before)) ||
                            text::is_lower_case(text::last_character(after)));
  const bool has_two_words =
      is_known(left + "-") || (is_known(left) && is_known(right) && left.size() > longest_affix);
  return starts_name || (has_two_words && right.size() > longest_affix) ? Break::compound
                                                                        : Break::syllable;
}

void LineJoiner::append(std::string& paragraph, std::string_view line) const {
  const std::size_t hyphen = final_hyphen(paragraph);
  const bool is_in_address = breaks_address(paragraph, line);
  if (hyphen > 0) {
    const std::string_view before(paragraph.data(), paragraph.size() - hyphen);
    const Break kind = judge(last_word(before), first_word(line), is_in_address);
    if (kind == Break::syllable) paragraph.resize(before.size());
    if (kind == Break::suspended) paragraph += ' ';
  } else if (!paragraph.empty() && !is_in_address) {
    paragraph += '\n';
  }
  paragraph += line;
}

}  // namespace interlin::document
