#include "aligner/formats/mnemonics.hpp"

#include <string_view>

#include "interlin/segment/markup.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

bool is_capital(char byte) { return byte >= 'A' && byte <= 'Z'; }

/// Where the one `mark` in `text` is, if it marks a letter and is not as in R&D.
std::size_t find_mnemonic(std::string_view text, char mark) {
  const std::size_t at = text.find(mark);
  if (at == std::string_view::npos || at != text.rfind(mark) || at + 1 == text.size())
    return std::string_view::npos;
  std::size_t next = at + 1;
  const bool marks_letter = text::is_letter(text::next_character(text, next));
  const bool joins_capitals = at > 0 && is_capital(text[at - 1]) && is_capital(text[at + 1]);
  return marks_letter && !joins_capitals && segment::markup_length(text, at) == 0
             ? at
             : std::string_view::npos;
}

std::string_view name_around(std::string_view text, std::size_t at) {
  const std::size_t start = at == 0 ? 0 : text.find_last_not_of(segment::name_bytes, at - 1) + 1;
  return text.substr(start, text.find_first_not_of(segment::name_bytes, at + 1) - start);
}

}  // namespace

void remove_mnemonics(std::string& source, std::string& target) {
  for (const char mark : {'_', '&'}) {
    const std::size_t in_source = find_mnemonic(source, mark);
    if (in_source == std::string_view::npos) continue;
    // An identifier, such as file_name, comes through translation unchanged.
    const bool is_label = in_source == 0 || is_capital(source.front());
    const std::string_view name = name_around(source, in_source);
    if (!is_label || (name.front() != mark && target.find(name) != std::string_view::npos))
      continue;

    source.erase(in_source, 1);
    const std::size_t at = find_mnemonic(target, mark);
    if (at == std::string_view::npos) continue;
    // Scripts without the letter add it in brackets: "(_O)".
    const bool bracketed = at > 0 && target[at - 1] == '(' && target[at + 2] == ')';
    target.erase(bracketed ? at - 1 : at, bracketed ? 4 : 1);
  }
}

}  // namespace interlin::aligner
