#include "interlin/text/strings.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <absl/strings/str_split.h>

#include "interlin/text/unicode.hpp"

namespace interlin::text {

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  if (text.empty()) return parts;
  // Debian's Abseil has a string_view of its own.
  for (const auto part : absl::StrSplit(absl::string_view(text.data(), text.size()), separator)) {
    parts.emplace_back(part.data(), part.size());
  }
  return parts;
}

void split_at_blanks(std::string_view text, std::vector<std::string_view>& tokens) {
  tokens.clear();
  // Where a token ends cannot be predicted, so the edges of many are first found without a branch.
  static constexpr std::array<bool, 256> blank_bytes = [] {
    std::array<bool, 256> bytes{};
    bytes[' '] = bytes['\t'] = bytes['\n'] = true;
    return bytes;
  }();
  std::array<std::size_t, 258> edges;
  std::size_t count = 0;
  bool was_blank = true;
  for (std::size_t at = 0; at <= text.size();) {
    for (const std::size_t end = std::min(text.size(), at + edges.size() - 2); at < end; ++at) {
      const bool is_blank = blank_bytes[static_cast<unsigned char>(text[at])];
      edges[count] = at;
      count += is_blank != std::exchange(was_blank, is_blank) ? 1 : 0;
    }
    if (at == text.size()) edges[count++] = at++;
    for (std::size_t edge = 0; edge + 1 < count; edge += 2)
      tokens.emplace_back(text.data() + edges[edge], edges[edge + 1] - edges[edge]);
    if (count % 2 == 1) edges[0] = edges[count - 1];
    count %= 2;
  }
}

std::string_view trim_start(std::string_view text) {
  while (is_space(first_character(text))) text.remove_prefix(first_characters(text, 1).size());
  return text;
}

std::string_view trim(std::string_view text) {
  text = trim_start(text);
  while (is_space(last_character(text))) text.remove_suffix(last_characters(text, 1).size());
  return text;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines = split(text, '\n');
  if (text.ends_with('\n')) lines.pop_back();
  return lines;
}

bool is_among(std::string_view word, std::string_view list) {
  if (word.empty()) return false;
  for (std::size_t at = list.find(word); at != list.npos; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

bool needs_space(std::string_view left, std::string_view right) {
  // Chinese shares its quotation marks with other scripts, so what they enclose decides.
  const auto is_shared = [](char32_t mark) { return mark >= U'—' && mark <= U'…'; };
  for (int skipped = 0; skipped < 4; ++skipped) {
    if (is_shared(last_character(left))) left.remove_suffix(last_characters(left, 1).size());
    if (is_shared(first_character(right))) right.remove_prefix(first_characters(right, 1).size());
  }
  const char32_t last = last_character(left);
  return !is_unspaced(last) || (!is_unspaced(first_character(right)) && is_letter(last));
}

bool ends_in_stop(std::string_view text) {
  for (char32_t last = last_character(text);
       is_closing(last) || is_quotation_mark(last) || is_space(last); last = last_character(text)) {
    text.remove_suffix(last_characters(text, 1).size());
  }
  return ends_sentence(last_character(text)) || last_character(text) == U'…';
}

std::size_t shared_prefix(std::string_view first, std::string_view second) {
  return character_start(first, std::ranges::mismatch(first, second).in1 - first.begin());
}

}  // namespace interlin::text
