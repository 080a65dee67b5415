#include <cmath>
#include <ostream>
#include <random>

#include <doctest/doctest.h>

#include "aligner/words/inference/cell_weights.hpp"
#include "aligner/words/training/train.hpp"
#include "tests/words/invented_bitext.hpp"

namespace interlin::aligner {
namespace {

float likeness(std::string_view source, std::string_view target, const Spelling& spelling = {}) {
  return spelling.likeness(spelling.prepare(Side::source, source),
                           spelling.prepare(Side::target, target));
}

int longest_common_subsequence(const std::string& a, const std::string& b) {
  std::vector lengths(a.size() + 1, std::vector<int>(b.size() + 1));
  for (std::size_t i = 0; i < a.size(); ++i) {
    for (std::size_t j = 0; j < b.size(); ++j) {
      lengths[i + 1][j + 1] =
          a[i] == b[j] ? lengths[i][j] + 1 : std::max(lengths[i][j + 1], lengths[i + 1][j]);
    }
  }
  return lengths.back().back();
}

TEST_CASE("likeness follows the longest common subsequence") {
  std::mt19937 random(3);
  const auto draw = [&] {
    std::string word(3 + random() % 20, 'a');
    for (char& letter : word) letter += random() % 6;
    return word;
  };
  int alike = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    const std::string source = draw();
    const std::string target = draw();
    const int common = longest_common_subsequence(source, target);
    const double share = 2.0 * common / (source.size() + target.size());
    const double excess = (share - 0.45) / 0.55;
    const double expected = share < 0.571 ? 0 : excess * excess * common / 6;
    alike += expected > 0 ? 1 : 0;
    CHECK(likeness(source, target) == doctest::Approx(0.7 * (source == target ? 1 : expected)));
  }
  CHECK(alike > 50);
}

TEST_CASE("learned matches let spelling cross scripts") {
  CHECK(likeness("7", "7") == doctest::Approx(0.7));
  CHECK(likeness("dom", "дом") == 0);
  CHECK(likeness("dom", "дом", Spelling({{U'д', U'd'}, {U'о', U'o'}, {U'м', U'm'}})) > 0.3F);
}

TEST_CASE("words fall into classes") {
  text::Vocabulary words;
  for (std::size_t number = 0; number < WordClasses::frequent_words; ++number) {
    words.add(invented_word(number, 'a'));
  }
  words.add("walked");
  const WordClasses classes(words);
  CHECK(classes.of(words[0]) != classes.of(words[1]));
  CHECK(classes.of("talked") == classes.of("walked"));
  CHECK(classes.of("talked") != WordClasses::rest);
  CHECK(classes.of("red") == WordClasses::rest);
  CHECK(classes.of("«") == WordClasses::punctuation);
  CHECK(classes.of("3rd") == WordClasses::number);
}

/// p(predicted | given) by the definition of the back-off, straight from the counts of words.
double probability_by_definition(const Model& model, Side given, BySide<WordId> pair) {
  const Side predicted = other(given);
  double probability = 1;
  double parent_rarity = 1;
  for (std::size_t level = level_count; level-- > 0;) {
    const auto matches = [&](Side side, WordId word) {
      return model.words[side][word].ids[level] == model.words[side][pair[side]].ids[level];
    };
    double count = 0;
    double total = 0;
    for (WordId source = 0; source < model.counts.links.rows(); ++source) {
      for (const auto& entry : model.counts.links[source]) {
        const BySide<WordId> words{source, entry.target};
        if (!matches(given, words[given])) continue;
        total += entry.given[given];
        if (matches(predicted, words[predicted])) count += entry.given[given];
      }
    }
    const WordList& list = model.words[predicted];
    const double rarity = list.rarity(list[pair[predicted]].ids[level], level);
    probability = (count + 5 * probability * parent_rarity / rarity) / (total + 5);
    parent_rarity = rarity;
  }
  return probability;
}

TEST_CASE("a batch's weights are the back-off probabilities over the words' frequencies") {
  const std::vector<TextPair> pairs = invented_pairs(60, 50);
  Model model = train_model(corpus_of(pairs));
  model.spelling = {};
  LexiconParts parts = model.parts().lexicon;
  parts.link_rates = false;
  parts.least_share = 0;
  parts.smoothing.fill(5);
  model.lexicon = Lexicon(model.counts, model.words, model.spelling, parts, {});

  const PairBatch batch = batch_of(pairs);
  BatchWords words;
  words.look_up(model, batch);
  CellWeights weights;
  weights.bind(model, batch, words);
  const std::vector<std::uint32_t> chosen{0, 7, 8, 59};
  const PackedWeights* cell = weights.compute(chosen).data();
  for (const std::uint32_t pair : chosen) {
    for (const FormId source : batch.sides.source[pair]) {
      for (const FormId target : batch.sides.target[pair]) {
        const BySide<WordId> ids{words.forms.source[source].word.id(),
                                 words.forms.target[target].word.id()};
        for (const Side given : both_sides) {
          const double expected = probability_by_definition(model, given, ids) *
                                  model.words[other(given)].rarity(ids[other(given)]);
          // Cells are rounded, and the lexicon leaves out what has earned less than 0.1.
          CHECK(std::abs(cell->unpack()[given] - expected) < 0.2 + 0.005 * expected);
        }
        ++cell;
      }
    }
  }
}

}  // namespace
}  // namespace interlin::aligner
