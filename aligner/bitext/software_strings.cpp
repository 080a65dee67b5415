#include "aligner/bitext/software_strings.hpp"

#include <algorithm>
#include <array>

#include "interlin/segment/markup.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

constexpr std::string_view joiners = "._";
constexpr std::string_view key_bytes =
    "._-0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Parts of two bytes or more, joined by dots or underscores.
bool has_shape_of_key(std::string_view text) {
  if (text.find_first_not_of(key_bytes) != std::string_view::npos ||
      text.find_first_of(joiners) == std::string_view::npos)
    return false;
  for (std::size_t start = 0, end = 0; end < text.size(); start = end + 1) {
    end = std::min(text.find_first_of(joiners, start), text.size());
    if (end - start < 2) return false;
  }
  return true;
}

bool has_branches(std::string_view text) {
  constexpr std::array<std::string_view, 4> kinds{"plural", "select", "selectordinal", "choice"};
  constexpr std::size_t longest_head = 100;
  for (std::size_t at = 0; (at = text.find('{', at)) != std::string_view::npos; ++at) {
    std::string_view head = text.substr(at + 1, longest_head);
    head = head.substr(0, head.find_first_of("{}"));
    const std::size_t first = head.find(',');
    if (first == std::string_view::npos) continue;
    const std::size_t second = head.find(',', first + 1);
    if (second != std::string_view::npos &&
        std::ranges::count(kinds, text::trim(head.substr(first + 1, second - first - 1))) > 0)
      return true;
  }
  return false;
}

/// The text with spaces in place of its codes, which `buffer` may be used to hold.
std::string_view masked(const ParsedRecord::Text& text, std::string& buffer) {
  if (text.codes.empty()) return text.text;
  buffer = text.text;
  for (const Code& code : text.codes) std::fill(&buffer[code.start], &buffer[code.end], ' ');
  return buffer;
}

bool is_capital(char byte) { return byte >= 'A' && byte <= 'Z'; }

/// Where the one `mark` in `text` is, if it marks a letter and is not as in R&D.
std::size_t find_mark(std::string_view text, char mark) {
  const std::size_t at = text.find(mark);
  if (at == std::string_view::npos || at != text.rfind(mark)) return std::string_view::npos;
  const bool marks_letter = text::is_letter(text::first_character(text.substr(at + 1)));
  const bool joins_capitals =
      marks_letter && at > 0 && is_capital(text[at - 1]) && is_capital(text[at + 1]);
  return marks_letter && !joins_capitals && segment::markup_length(text, at) == 0
             ? at
             : std::string_view::npos;
}

std::string_view name_around(std::string_view text, std::size_t at) {
  const std::size_t start = at == 0 ? 0 : text.find_last_not_of(segment::name_bytes, at - 1) + 1;
  return text.substr(start, text.find_first_not_of(segment::name_bytes, at + 1) - start);
}

/// Scripts without the letter add it in brackets: "(_O)".
bool is_bracketed(std::string_view text, std::size_t at) {
  return at > 0 && at + 2 < text.size() && text[at - 1] == '(' && text[at + 2] == ')';
}

void add_shortcut(std::vector<Code>& codes, std::size_t start, std::size_t size) {
  const Code code{static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(start + size),
                  Code::Kind::shortcut};
  const auto next = std::ranges::upper_bound(codes, code.start, {}, &Code::start);
  if (next == codes.end() || next->start >= code.end) codes.insert(next, code);
}

}  // namespace

void ShortcutFinder::mark(ParsedRecord::Text& source, ParsedRecord::Text& target) {
  BySide<std::string> buffers;
  for (const char mark : {'_', '&', '~'}) {
    if (source.text.find(mark) == std::string::npos) continue;
    const BySide<std::string_view> text{masked(source, buffers.source),
                                        masked(target, buffers.target)};
    const std::size_t in_source = find_mark(text.source, mark);
    if (in_source == std::string_view::npos || !is_shortcut(text.source, in_source, text.target))
      continue;
    add_shortcut(source.codes, in_source, 1);
    if (const std::size_t at = find_mark(text.target, mark); at != std::string_view::npos)
      is_bracketed(text.target, at) ? add_shortcut(target.codes, at - 1, 4)
                                    : add_shortcut(target.codes, at, 1);
    return;
  }
}

/// Inside a word the mark may be part of a name, as in user_id or salt&pepper. There it counts only
/// in a label, and unless that is very short, only in a file that has shown such shortcuts.
bool ShortcutFinder::is_shortcut(std::string_view source, std::size_t at, std::string_view target) {
  const char mark = source[at];
  const std::string_view label = text::trim(source);
  if (label.front() != mark && !is_capital(label.front())) return false;
  const std::string_view name = name_around(source, at);
  const std::size_t in_target = find_mark(target, mark);
  if (name.front() == mark ||
      (in_target != std::string_view::npos && is_bracketed(target, in_target))) {
    if (proven_.find(mark) == std::string::npos) proven_ += mark;
    return true;
  }
  const bool is_sentence = label.ends_with('.') && !label.ends_with("...");
  if (is_sentence || target.find(name) != std::string_view::npos) return false;
  return proven_.find(mark) != std::string::npos ||
         std::ranges::count(label, ' ') < (mark == '_' ? 1 : 3);
}

bool is_blank(const ParsedRecord::Text& text) {
  std::string buffer;
  return text::trim_start(masked(text, buffer)).empty();
}

State state_of_message(const ParsedRecord::Text& source, const ParsedRecord::Text& target) {
  const Segment pair{.text = {source.text, target.text}, .codes = {source.codes, target.codes}};
  BySide<std::string> buffers;
  const std::string_view own = text::trim(pair.words(Side::source, buffers.source));
  const std::string_view other = text::trim(pair.words(Side::target, buffers.target));
  // A file's name, or a placeholder such as FILE_NAME, is translated by the same or by its like.
  if (has_shape_of_key(own) && !has_shape_of_key(other) &&
      other.find(own) == std::string_view::npos)
    return State::key;
  return has_branches(own) || has_branches(other) ? State::branches : State::pair;
}

}  // namespace interlin::aligner
