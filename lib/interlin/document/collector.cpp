#include "interlin/document/collector.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::document {
namespace {

/// Soft hyphens and byte-order marks.
bool is_invisible(char32_t character) { return character == U'\u00AD' || character == U'\uFEFF'; }

/// Spaces that the author chose, such as those that do not break, are kept.
bool is_blank(char32_t character) {
  return character <= U' ' || character == U'\u0085' || character == U'\u2028' ||
         character == U'\u2029';
}

std::string_view raised(std::string_view character) {
  constexpr std::array digits{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  if (character == "-" || character == "\u2212") return "⁻";
  return character[0] >= '0' && character[0] <= '9' ? digits.at(character[0] - '0') : character;
}

}  // namespace

bool Collector::open(Role role) {
  if (is_hidden()) role = Role::hidden;
  roles_.push_back(role);
  if (role == Role::hidden) ++hidden_depth_;
  if (role == Role::raised) ++raised_depth_;
  if (role == Role::block) end_paragraph();
  if (role == Role::space) add_text("\n");
  if (role == Role::note) flows_.emplace_back();
  return roles_.size() <= deepest_nesting;
}

void Collector::close() {
  if (roles_.empty()) return;
  const Role role = roles_.back();
  roles_.pop_back();
  if (role == Role::hidden) --hidden_depth_;
  if (role == Role::raised) --raised_depth_;
  if (role == Role::block || role == Role::note) end_paragraph();
  if (role == Role::note) flows_.pop_back();
}

void Collector::add_text(std::string_view text) {
  if (is_hidden()) return;
  allowance_.spend(2 * text.size());  // A string grows by doubling.
  std::string& line = flows_.back().paragraph.text;
  Gap& gap = flows_.back().gap;
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t begin = offset;
    const char32_t character = text::next_character(text, offset);
    if (is_blank(character)) {
      gap = std::max(gap, character == '\n' ? Gap::line_end : Gap::space);
    } else if (!is_invisible(character) && !(line.empty() && text::is_space(character))) {
      const bool is_spaced = gap == Gap::space ||
                             (gap == Gap::line_end && text::needs_space(line, text.substr(begin)));
      if (is_spaced && !line.empty()) line += ' ';
      gap = Gap::none;
      const std::string_view bytes = text.substr(begin, offset - begin);
      line += raised_depth_ > 0 ? raised(bytes) : bytes;
    }
  }
}

void Collector::end_paragraph() {
  Paragraph paragraph = std::exchange(flows_.back(), {}).paragraph;
  paragraph.text.resize(text::trim(paragraph.text).size());
  if (paragraph.text.empty()) return;
  allowance_.spend(3 * sizeof paragraph);
  (flows_.size() == 1 ? document_.paragraphs : notes_).push_back(std::move(paragraph));
}

void Collector::end_cue(Interval time) {
  auto& [text, cues] = flows_.back().paragraph;
  if (text.size() > (cues.empty() ? 0 : cues.back().end_byte)) cues.push_back({text.size(), time});
}

void Collector::add_language(std::string_view tag) {
  constexpr std::size_t most = 8;
  std::vector<std::string>& tags = document_.languages;
  if (tag.empty() || tags.size() == most || std::ranges::count(tags, tag) > 0) return;
  tags.emplace_back(tag);
}

Document Collector::finish() {
  while (!roles_.empty()) close();
  end_paragraph();
  std::ranges::move(notes_, std::back_inserter(document_.paragraphs));
  return std::move(document_);
}

}  // namespace interlin::document
