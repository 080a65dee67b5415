#include "aligner/glossary/terms/inflection.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

constexpr std::size_t longest_ending = 3;
constexpr std::size_t shortest_stem = 3;

std::vector<std::string_view> words_of(std::string_view key) {
  std::vector<std::string_view> words;
  text::split_at_blanks(key, words);
  return words;
}

/// Without accents, and with spaces for its marks.
std::string loosened(std::string_view key) {
  const std::string folded = text::fold_accents(key);
  std::string loose;
  for (std::size_t offset = 0; offset < folded.size();) {
    const std::string_view character =
        text::first_characters(std::string_view(folded).substr(offset), 1);
    const bool divides =
        text::is_punctuation(character) && !text::is_mark(text::first_character(character));
    loose += divides ? " " : character;
    offset += character.size();
  }
  return loose;
}

std::size_t count_in(std::string_view text, std::string_view part) {
  if (part.empty()) return 0;
  std::size_t count = 0;
  for (std::size_t at = 0; (at = text.find(part, at)) != text.npos; at += part.size()) ++count;
  return count;
}

/// A long stem is known anywhere, and a short one only with an ending or at a compound's edge.
std::size_t count_forms(std::string_view text, std::string_view word) {
  const std::size_t length = text::count_characters(word);
  if (text::is_unspaced(text::first_character(word))) {
    // Japanese inflects in hiragana, and may leave out a last long vowel.
    const auto is_ending = [](char32_t last) {
      return (last >= U'ぁ' && last <= U'ゖ') || last == U'ー';
    };
    while (text::count_characters(word) > 1 && is_ending(text::last_character(word)) &&
           !is_ending(text::first_character(word))) {
      word.remove_suffix(text::last_characters(word, 1).size());
    }
    return count_in(text, word);
  }
  if (length >= 5)
    return count_in(text, text::first_characters(word, length - (length >= 9   ? 3
                                                                 : length >= 6 ? 2
                                                                               : 1)));
  const std::string_view stem = text::first_characters(
      word, std::max<std::size_t>(length - 1, std::min<std::size_t>(length, 2)));
  return std::ranges::count_if(words_of(text), [&](std::string_view other) {
    return (other.starts_with(stem) && text::count_characters(other) <= length + longest_ending) ||
           (length >= shortest_stem && other.find(word) != other.npos);
  });
}

/// Whether two words differ only in short endings, after a stem that is longer than those.
bool share_a_stem(std::string_view first, std::string_view second) {
  const std::size_t shared = text::shared_prefix(first, second);
  const std::size_t stem = text::count_characters(first.substr(0, shared));
  const std::size_t ending =
      std::max(text::count_characters(first), text::count_characters(second)) - stem;
  return ending <= longest_ending && stem >= shortest_stem - (ending == 1 ? 1 : 0) &&
         stem >= ending && !text::is_unspaced(text::last_character(first)) &&
         !text::is_digit(text::last_character(first));
}

}  // namespace

bool are_inflections(std::string_view first, std::string_view second) {
  if (first.substr(0, 2) != second.substr(0, 2)) return false;
  return std::ranges::equal(
      words_of(first), words_of(second),
      [](std::string_view a, std::string_view b) { return a == b || share_a_stem(a, b); });
}

std::size_t count_uses(std::string_view text, std::string_view phrase) {
  const std::string loose_text = loosened(text);
  const std::string loose_phrase = loosened(phrase);
  std::vector<std::string_view> words = words_of(loose_phrase);
  // Articles and prepositions change with the sentence, or merge with their neighbours.
  const auto is_slight = [](std::string_view word) {
    return word.size() <= 2 && text::is_ascii(word);
  };
  if (words.size() > 2)
    words.erase(std::remove_if(words.begin() + 1, words.end() - 1, is_slight), words.end() - 1);
  std::size_t fewest = words.empty() ? count_in(text, phrase) : SIZE_MAX;
  for (const std::string_view word : words)
    fewest = std::min(fewest, count_forms(loose_text, word));
  return fewest;
}

}  // namespace interlin::aligner
