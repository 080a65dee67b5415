#include "interlin/document/collector.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::document {
namespace {

/// A control of direction would be left unbalanced in the sentences.
bool is_invisible(char32_t character) {
  return character == U'\u00AD' || character == U'\uFEFF' || text::embeds_direction(character);
}

/// Spaces that the author chose, such as those that do not break, are kept.
bool is_blank(char32_t character) {
  return character <= U' ' || character == U'\u0085' || character == U'\u2028' ||
         character == U'\u2029';
}

}  // namespace

std::string_view in_position(Role position, std::string_view character) {
  constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁺", "⁻"};
  constexpr std::array lowered{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉", "₊", "₋"};
  if (position != Role::raised && position != Role::lowered) return character;
  const std::size_t index =
      std::string_view("0123456789+-").find(character == "\u2212" ? '-' : character[0]);
  if (index == std::string_view::npos) return character;
  return (position == Role::raised ? raised : lowered).at(index);
}

bool Collector::open(Role role) {
  if (is_hidden()) role = Role::hidden;
  if (role == Role::note) flows_.emplace_back();
  open_.push_back({role, flows_.back().position});
  if (role == Role::hidden || role == Role::unread) ++hidden_depth_;
  if (role == Role::unread) ++document_.unread_parts;
  if (role == Role::apart || role == Role::unread) keep_apart();
  if (role == Role::raised || role == Role::lowered) flows_.back().position = role;
  if (role == Role::block) end_paragraph();
  if (role == Role::space) add_text("\n");
  return open_.size() <= deepest_nesting;
}

void Collector::close() {
  if (open_.empty()) return;
  const auto [role, outer_position] = open_.back();
  open_.pop_back();
  flows_.back().position = outer_position;
  if (role == Role::hidden || role == Role::unread) --hidden_depth_;
  if (role == Role::apart) keep_apart();
  if (role == Role::block || role == Role::note) end_paragraph();
  if (role == Role::note) flows_.pop_back();
}

bool Collector::Flow::needs_space_before(std::string_view next) const {
  const std::string& line = paragraph.text;
  if (gap == Gap::none || gap == Gap::closed || line.empty()) return false;
  if (gap == Gap::apart && !(text::is_word_character(text::last_character(line)) &&
                             text::is_word_character(text::first_character(next))))
    return false;
  return gap == Gap::space || text::needs_space(line, next);
}

void Collector::add_text(std::string_view text) {
  if (is_hidden()) return;
  allowance_.spend(2 * text.size());  // A string grows by doubling.
  Flow& flow = flows_.back();
  std::string& line = flow.paragraph.text;
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t begin = offset;
    const char32_t character = text::next_character(text, offset);
    if (is_blank(character)) {
      flow.gap = std::max(flow.gap, character == '\n' ? Gap::line_end : Gap::space);
    } else if (!is_invisible(character) && !(line.empty() && text::is_space(character))) {
      if (flow.needs_space_before(text.substr(begin))) line += ' ';
      flow.gap = Gap::none;
      line += in_position(flow.position, text.substr(begin, offset - begin));
    }
  }
}

void Collector::end_paragraph() {
  Paragraph paragraph = std::exchange(flows_.back().paragraph, {});
  flows_.back().gap = Gap::none;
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
  while (!open_.empty()) close();
  end_paragraph();
  std::ranges::move(notes_, std::back_inserter(document_.paragraphs));
  return std::move(document_);
}

}  // namespace interlin::document
