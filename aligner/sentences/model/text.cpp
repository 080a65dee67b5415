#include "aligner/sentences/model/text.hpp"

#include <algorithm>
#include <array>

#include "interlin/text/unicode.hpp"

namespace interlin::aligner::beads {
namespace {

/// Words beyond these say little more, and would take time that grows with their square.
constexpr std::size_t most_stems = 400;

/// Marks that mean the same. A sentence that ends in none of them has the class after the last.
constexpr std::array<std::u32string_view, Marks::endings / 2 - 1> kinds_of_ending = {
    U".。．।։۔።", U"?？؟", U"!！", U":：", U";；؛·", U",，、،", U"…—–-"};

std::uint8_t ending_of(std::u32string_view tail) {
  bool is_quoted = false;
  for (; !tail.empty(); tail.remove_suffix(1)) {
    if (text::is_quotation_mark(tail.back())) {
      is_quoted = true;
    } else if (!text::is_space(tail.back()) && !text::is_closing(tail.back())) {
      break;
    }
  }
  const char32_t last = tail.ends_with(U"..") ? U'…' : tail.empty() ? U' ' : tail.back();
  const auto* kind = std::ranges::find_if(
      kinds_of_ending, [&](auto marks) { return marks.find(last) != marks.npos; });
  return 2 * (kind - kinds_of_ending.begin()) + (is_quoted ? 1 : 0);
}

std::uint8_t opening_of(char32_t first) {
  if (text::is_letter(first)) return text::is_lower_case(first) ? 1 : 0;
  return text::is_quotation_mark(first) || text::is_dash(first) ? 2 : 3;
}

}  // namespace

Marks::Marks(std::string_view sentence, bool is_first_of_paragraph)
    : ending(ending_of(text::characters_of(text::last_characters(sentence, 8)))),
      opening(opening_of(text::first_character(sentence))),
      starts_paragraph(is_first_of_paragraph) {}

void Text::add(std::string_view sentence, bool starts_paragraph, std::span<const Stem> stems) {
  std::uint32_t length = 0;
  for (std::size_t offset = 0; offset < sentence.size();) {
    const char32_t character = text::next_character(sentence, offset);
    length += text::is_space(character) ? 0 : 1;
  }
  length_before_.push_back(length_before_.back() + std::max(length, 1U));
  stems_.insert(stems_.end(), stems.begin(), stems.begin() + std::min(stems.size(), most_stems));
  stems_before_.push_back(stems_.size());
  marks_.emplace_back(sentence, starts_paragraph);
  paragraphs_ += starts_paragraph ? 1 : 0;
}

void Text::renumber(const text::Vocabulary& from, text::Vocabulary& to) {
  std::vector<Stem> numbers(from.size(), text::no_word);
  for (Stem& stem : stems_) {
    if (numbers[stem] == text::no_word) numbers[stem] = to.add(from[stem]);
    stem = numbers[stem];
  }
  stems_.shrink_to_fit();
}

}  // namespace interlin::aligner::beads
