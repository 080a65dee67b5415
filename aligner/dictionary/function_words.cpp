#include "aligner/dictionary/function_words.hpp"

#include <algorithm>

#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

constexpr double least_share_of_tokens = 0.0003;
/// Of the average rate of ending a phrase.
constexpr double seldom_ends = 0.25;
/// Of a word's occurrences that are linked to its best translation.
constexpr double steady = 0.5;
constexpr std::size_t very_short = 2;
constexpr std::size_t fairly_short = 4;

/// In letters, of which a Chinese character or a Korean syllable is worth several.
std::size_t length_of(std::string_view word) {
  constexpr char32_t first_ideograph = 0x3400;
  constexpr std::size_t letters_per_ideograph = 3;
  std::size_t length = 0;
  for (const char32_t character : text::characters_of(word)) {
    if (text::is_letter(character)) {
      length += character < first_ideograph ? 1 : letters_per_ideograph;
    }
  }
  return length;
}

struct Usage {
  double count = 0;
  double phrase_ends = 0;
  double best_translation = 0;
};

}  // namespace

std::vector<bool> find_function_words(const LinkedText& text, Side side, const Headwords& words,
                                      const EvidenceTable& links) {
  std::vector<Usage> usages(words.size());
  Usage all;
  for (std::size_t pair = 0; pair < text.size(); ++pair) {
    const std::span<const SpellingId> tokens = text[pair].tokens[side];
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const text::WordId word = words.word_of(tokens[at]);
      if (word == text::no_word) continue;
      const bool ends = at + 1 == tokens.size() || words.word_of(tokens[at + 1]) == text::no_word;
      for (Usage* usage : {&usages[word], &all}) {
        usage->count += 1;
        usage->phrase_ends += ends ? 1 : 0;
      }
    }
  }
  for (const auto& [ids, evidence] : links.items()) {
    double& best = usages[ids[side]].best_translation;
    best = std::max<double>(best, evidence.count);
  }

  std::vector<bool> found(words.size());
  for (text::WordId word = 0; word < words.size(); ++word) {
    const Usage& usage = usages[word];
    if (usage.count < least_share_of_tokens * all.count) continue;
    const std::size_t length = length_of(words.text(word));
    const int signs =
        (length <= fairly_short ? 1 : 0) +
        (usage.phrase_ends * all.count < seldom_ends * all.phrase_ends * usage.count ? 1 : 0) +
        (usage.best_translation < steady * usage.count ? 1 : 0);
    found[word] = length <= very_short || signs >= 2;
  }
  return found;
}

}  // namespace interlin::aligner
