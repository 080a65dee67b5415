#include "aligner/training/leanings.hpp"

#include <vector>

#include "aligner/knob.hpp"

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

Leaning leaning_of(const PhraseCounts& word, const PhraseCounts& all) {
  if (word.tokens <= KNOB(lfreq, 0.002) * all.tokens) return Leaning::none;
  const double starting = (word.starts + 1) / (word.tokens * all.starts / all.tokens + 1);
  const double ending = (word.ends + 1) / (word.tokens * all.ends / all.tokens + 1);
  if (ending < KNOB(lend, 0.1) && starting >= KNOB(lstart, 1.2)) return Leaning::to_next;
  if (starting < KNOB(pstart, 0) && ending >= KNOB(pend, 1.2)) return Leaning::to_previous;
  return Leaning::none;
}

}  // namespace

void find_leaning_words(std::span<const PairBatch> batches, Side side, WordList& words) {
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
  for (WordId word = 0; word < words.size(); ++word)
    words.set_leaning(word, leaning_of(counts[word], all));
}

}  // namespace interlin::aligner
