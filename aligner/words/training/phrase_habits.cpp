#include "aligner/words/training/phrase_habits.hpp"

#include <vector>

namespace interlin::aligner {
namespace {

struct PhraseCounts {
  double tokens = 0;
  double starts = 0;
  double ends = 0;

  void add(bool starts_phrase, bool ends_phrase) {
    ++tokens;
    starts += starts_phrase ? 1 : 0;
    ends += ends_phrase ? 1 : 0;
  }
};

PhraseHabit habit_of(const PhraseCounts& word, const PhraseCounts& all) {
  constexpr double least_share = 0.002;
  // Times the average word's rates.
  constexpr double often = 0.85;
  constexpr double seldom = 0.25;
  constexpr double hardly_ever = 0.1;
  const double share = word.tokens / all.tokens;
  if (share > least_share && word.starts + 1 >= often * (share * all.starts + 1) &&
      word.ends + 1 < hardly_ever * (share * all.ends + 1)) {
    return PhraseHabit::opens;
  }
  return word.ends + 1 < seldom * (share * all.ends + 1) ? PhraseHabit::seldom_ends
                                                         : PhraseHabit::none;
}

}  // namespace

void find_phrase_habits(std::span<const PairBatch> batches, Side side, WordList& words) {
  PhraseCounts all;
  std::vector<PhraseCounts> counts(words.size());
  for (const PairBatch& batch : batches) {
    const Sentences& sentences = batch.sides[side];
    std::vector<Word> known(sentences.words.size());
    for (FormId form = 0; form < known.size(); ++form)
      known[form] = words.describe(sentences.words[form]);

    for (std::size_t pair = 0; pair < batch.size(); ++pair) {
      const std::span<const FormId> tokens = sentences[pair];
      const auto is_boundary = [&](std::size_t position) {
        return position >= tokens.size() || known[tokens[position]].is_punctuation;
      };
      for (std::size_t position = 0; position < tokens.size(); ++position) {
        const WordId word = known[tokens[position]].id();
        if (is_boundary(position) || word == no_word) continue;
        const bool starts = position == 0 || is_boundary(position - 1);
        all.add(starts, is_boundary(position + 1));
        counts[word].add(starts, is_boundary(position + 1));
      }
    }
  }
  for (WordId word = 0; word < words.size(); ++word) {
    words.set_habit(word, habit_of(counts[word], all));
  }
}

}  // namespace interlin::aligner
