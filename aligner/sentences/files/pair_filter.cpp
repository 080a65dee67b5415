#include "aligner/sentences/files/pair_filter.hpp"

#include <algorithm>
#include <functional>

#include "aligner/corpus/pair_batch.hpp"
#include "interlin/document/pages/furniture.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner::beads {
namespace {

/// A copy may have other spaces, quotation marks and decimal signs.
std::u32string letters_of(std::string_view text) {
  std::u32string letters = text::characters_of(text);
  std::erase_if(letters,
                [](char32_t each) { return !text::is_letter(each) && !text::is_mark(each); });
  return letters;
}

}  // namespace

bool PairFilter::is_too_long(const TextPair& pair) {
  return std::ranges::any_of(both_sides, [&](Side side) {
    const std::string& text = pair[side];
    return text.size() > max_side_bytes / 2 || (text.size() > max_sentence_tokens &&
                                                splitter_.split(text).size() > max_sentence_tokens);
  });
}

std::string_view PairFilter::why_useless(const TextPair& pair) {
  const BySide<std::u32string> letters{letters_of(pair.source), letters_of(pair.target)};
  if (letters.source.empty() || letters.target.empty()) return "without letters";
  if (document::is_contents_line(pair.source) || document::is_contents_line(pair.target))
    return "in lines of contents";
  if (letters.source == letters.target) return "untranslated copies";
  // A heading has spaces that do not break, and its line in the contents has plain ones.
  std::u32string seen = text::characters_of(pair.source) + U'\0' + text::characters_of(pair.target);
  std::ranges::replace_if(seen, text::is_space, U' ');
  return seen_.insert(std::hash<std::u32string>()(seen)).second ? "" : "repeats";
}

}  // namespace interlin::aligner::beads
