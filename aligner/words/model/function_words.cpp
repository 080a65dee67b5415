#include "aligner/words/model/function_words.hpp"

#include <algorithm>

#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

constexpr float least_share_of_tokens = 0.0003F;
/// Of a word's occurrences that are linked to its best translation.
constexpr float steady = 0.5F;
constexpr std::size_t very_short = 2;
constexpr std::size_t fairly_short = 4;

/// Each word's count with its best translation.
PerWord best_counts(const Counts& counts, const BySide<WordList>& words) {
  PerWord best{std::vector<float>(words.source.size()), std::vector<float>(words.target.size())};
  for (WordId source = 0; source < counts.links.rows(); ++source) {
    for (const auto& [target, given] : counts.links[source]) {
      best.source[source] = std::max(best.source[source], given.source);
      best.target[target] = std::max(best.target[target], given.target);
    }
  }
  return best;
}

bool is_function_word(const WordList& words, WordId word, bool is_steady) {
  if (words.rarity(word) * least_share_of_tokens > 1 || words[word].is_punctuation) return false;
  std::size_t length = 0;
  for (const char32_t character : text::characters_of(words.text(word))) {
    length += text::is_letter(character) ? letters_in(character) : 0;
  }
  if (length == 0) return false;
  const int signs = (length <= fairly_short ? 1 : 0) + (is_steady ? 0 : 1) +
                    (words[word].habit == PhraseHabit::none ? 0 : 1);
  return length <= very_short || signs >= 2;
}

}  // namespace

void mark_function_words(const Counts& counts, BySide<WordList>& words) {
  const PerWord best = best_counts(counts, words);
  for (const Side side : both_sides) {
    for (WordId word = 0; word < words[side].size(); ++word) {
      const bool is_steady = best[side][word] >= steady * counts.occurrences[side][word];
      words[side].set_function_word(word, is_function_word(words[side], word, is_steady));
    }
  }
}

}  // namespace interlin::aligner
