#include "aligner/glossary/concordance/term_usage.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "aligner/glossary/terms/runs.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// With spaces for its marks.
std::string without_marks(std::string_view key) {
  std::string loose;
  for (std::size_t offset = 0; offset < key.size();) {
    const std::string_view character = text::first_characters(key.substr(offset), 1);
    const bool divides =
        text::is_punctuation(character) && !text::is_mark(text::first_character(character));
    loose += divides ? " " : character;
    offset += character.size();
  }
  return loose;
}

/// Japanese inflects in hiragana, and may leave out a last long vowel.
std::string_view without_kana_ending(std::string_view word) {
  const auto is_ending = [](char32_t last) {
    return (last >= U'ぁ' && last <= U'ゖ') || last == U'ー';
  };
  while (is_ending(text::last_character(word)) && !is_ending(text::first_character(word)))
    word.remove_suffix(text::last_characters(word, 1).size());
  return word;
}

/// Whether these letters may stand before a word within another: as the start of a compound, as a
/// participle's "ge", or as the articles and prepositions of Hebrew and Arabic do.
bool may_precede(std::string_view head, const Inflections& inflections) {
  const std::size_t length = text::count_characters(head);
  const char32_t last = text::last_character(head);
  return length == 0 || head == "ge" || (last >= 0x590 && last < 0x700) ||
         text::is_unspaced(last) || length > 3 || (length == 3 && inflections.has(head));
}

/// Whether a word starts with a form of another, or is a compound that starts with it.
bool starts_with_word(std::string_view longer, std::string_view word,
                      const Inflections& inflections) {
  const std::size_t length = text::count_characters(word);
  if (longer.starts_with(word)) {
    const std::string_view tail = longer.substr(word.size());
    return length > 4 || text::count_characters(tail) != 4 || inflections.has(tail);
  }
  // A compound or a long ending may take the place of the last letter. The shortest words are the
  // least regular, so any ending will do there.
  const std::size_t letters = text::count_characters(longer);
  const bool replaces_last =
      length > 2 && (length > 4 ? letters >= length + 3 : letters > length && letters <= 6) &&
      longer.starts_with(text::first_characters(word, length - 1));
  return replaces_last || inflections.may_be_forms(longer, word);
}

bool holds_word(std::string_view longer, std::string_view word, const Inflections& inflections) {
  const std::string_view start = text::first_characters(word, 2);
  for (std::size_t at = longer.find(start); at != std::string_view::npos;
       at = longer.find(start, at + 1)) {
    if (may_precede(longer.substr(0, at), inflections) &&
        starts_with_word(longer.substr(at), word, inflections))
      return true;
  }
  return false;
}

}  // namespace

bool uses_phrase(std::string_view text, std::string_view phrase, const Inflections& inflections) {
  const std::string loose_phrase = without_marks(phrase);
  std::vector<std::string_view> words = words_in(loose_phrase);
  if (words.empty()) return text.find(phrase) != std::string_view::npos;
  // Articles and prepositions change with the sentence, or merge with their neighbours.
  const auto is_slight = [](std::string_view word) {
    return word.size() <= 2 && text::is_ascii(word);
  };
  if (words.size() > 2)
    words.erase(std::remove_if(words.begin() + 1, words.end() - 1, is_slight), words.end() - 1);
  const std::string loose_text = without_marks(text);
  const std::vector<std::string_view> others = words_in(loose_text);
  return std::ranges::all_of(words, [&](std::string_view word) {
    if (text::is_unspaced(text::first_character(word)))
      return loose_text.find(without_kana_ending(word)) != std::string::npos;
    const std::string bare = text::fold_accents(word);
    return std::ranges::any_of(others, [&](std::string_view other) {
      return (holds_word(text::fold_accents(other), bare, inflections) ||
              inflections.may_be_forms(other, word)) &&
             (words.size() > 1 || !inflections.are_look_alikes(other, word));
    });
  });
}

}  // namespace interlin::aligner
