#include <map>
#include <random>

#include "aligner/words/decoding/decoder.hpp"
#include "aligner/words/training/letter_matches.hpp"
#include "aligner/words/training/train.hpp"
#include "aligner/words/training/training_pass.hpp"
#include "interlin/hmm/em.hpp"
#include "interlin/io/packing.hpp"
#include "tests/support/conformance.hpp"
#include "tests/words/invented_bitext.hpp"

namespace interlin::aligner {
namespace {

std::vector<Links> links_of(const Model& model, const std::vector<TextPair>& pairs) {
  std::vector<Links> links;
  Decoder(model).align(batch_of(pairs),
                       [&](const DecodedPair& found) { links.push_back(found.links); });
  return links;
}

/// A model that knows the words and nothing else.
Model untrained(Variant variant, const TrainingData& data) {
  Model model;
  model.variant = variant;
  for (const Side side : both_sides) {
    model.words[side].add(data.survey.form_counts[side], model.text);
    model.jumps[side] = JumpTable(model.counts.by_class.moves[side], {});
  }
  return model;
}

TEST_CASE("plain EM never lowers the likelihood") {
  const Corpus corpus = corpus_of(invented_pairs(150, 60));
  const TrainingData data{corpus, Survey(corpus, Repeats::counted, {})};
  for (const bool jumps : {false, true}) {
    Model model = untrained(jumps ? Variant::vogel : Variant::ibm1, data);
    TrainingPass pass(model, data, {Counting::separate, jumps, Slice()}, {});
    testing::check_never_falls(hmm::run_em(pass, {.iterations = 8}), 1e-4);
  }
}

TEST_CASE("a pass of IBM Model 1 gives the textbook's counts") {
  const Corpus corpus =
      corpus_of({{"the house", "das haus"}, {"the book", "das buch"}, {"book", "buch"}});
  const TrainingData data{corpus, Survey(corpus, Repeats::counted, {})};
  Model model = untrained(Variant::ibm1, data);
  TrainingPass pass(model, data, {Counting::separate, false, Slice()}, {});
  hmm::run_em(pass, {.iterations = 1});
  // Each target word is shared evenly among the source words and NULL.
  const auto probability = [&](std::string_view source, std::string_view target) {
    return model.probability(Side::source, model.words.source.find(source),
                             model.words.target.find(target));
  };
  CHECK(probability("the", "das") == doctest::Approx(0.5));
  CHECK(probability("the", "haus") == doctest::Approx(0.25));
  CHECK(probability("book", "buch") == doctest::Approx((1 / 3.0 + 1 / 2.0) / (2 / 3.0 + 1 / 2.0)));
}

TEST_CASE("both HMMs find a word-for-word translation") {
  const std::vector<TextPair> pairs = invented_pairs(400, 100);
  for (const Variant variant : {Variant::vogel, Variant::best}) {
    for (const Links& links :
         links_of(train_model(corpus_of(pairs), {.variant = variant}), pairs)) {
      REQUIRE(links.size() >= 2);
      for (std::uint32_t index = 0; index < links.size(); ++index) {
        CHECK(links[index] == Link{index, index});
      }
    }
  }
}

TEST_CASE("a corpus of whole paragraphs is learned too") {
  const std::vector<TextPair> pairs = invented_pairs(3000, 500);
  std::vector<TextPair> paragraphs(120);
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    for (const Side side : both_sides)
      paragraphs[index % paragraphs.size()][side] += pairs[index][side];
  }
  const Links links = links_of(train_model(corpus_of(paragraphs)), paragraphs).front();
  const auto right =
      std::ranges::count_if(links, [](const Link& link) { return link.source == link.target; });
  CHECK(right > 0.95 * std::ranges::count(paragraphs.front().source, ' '));
}

TEST_CASE("a single pair is aligned by its order") {
  const std::vector<TextPair> pair{{"a b c", "x y z"}};
  CHECK(links_of(train_model(corpus_of(pair)), pair).front() == Links{{0, 0}, {1, 1}, {2, 2}});
}

TEST_CASE("unseen words are placed by their prefixes and their spelling") {
  std::vector<TextPair> pairs = invented_pairs(400, 100);
  for (std::size_t number = 0; number < 99; ++number) {  // Word order must not be beyond doubt.
    pairs.push_back({invented_word(number, 'a') + ' ' + invented_word(99, 'a'),
                     invented_word(99, 'n') + ' ' + invented_word(number, 'n')});
  }
  const Model model = train_model(corpus_of(pairs));
  const auto inflected = [](std::size_t number, char letter) {
    return invented_word(number, letter) + letter + ' ';
  };
  const std::vector<Links> links = links_of(
      model, {{inflected(40, 'a') + inflected(70, 'a'), inflected(70, 'n') + inflected(40, 'n')},
              {"zanzibar 1984", "1984 sansibar"}});
  for (const Links& crossed : links) CHECK(crossed == Links{{0, 1}, {1, 0}});
}

TEST_CASE("letters that stand for each other are learned") {
  const Model model = train_model(corpus_of(invented_pairs(600, 300)));
  const std::vector<LetterPair> matches = learn_letter_matches(model.counts, model.words);
  CHECK(matches.size() == 13);
  for (const auto& [target, source] : matches) CHECK(target - source == 'n' - 'a');
}

TEST_CASE("a word that starts phrases and never ends them takes the link of the next") {
  std::vector<TextPair> pairs = invented_pairs(400, 100);
  for (std::size_t index = 0; index < pairs.size(); index += 2)
    pairs[index].source.insert(0, "the ");
  const Model model = train_model(corpus_of(pairs));
  CHECK(model.words.source.describe("the").habit == PhraseHabit::opens);
  CHECK_FALSE(model.words.source.describe(invented_word(0, 'a')).habit == PhraseHabit::opens);

  // Where the phrase goes on, in both languages, the next word may not be its head.
  const auto phrase = [](char letter, int first, int second) {
    return invented_word(first, letter) + ' ' + invented_word(second, letter);
  };
  const std::vector<Links> links =
      links_of(model, {{"the " + invented_word(80, 'a'), invented_word(80, 'n')},
                       {"the " + phrase('a', 80, 90), phrase('n', 80, 90)}});
  CHECK(links[0] == Links{{0, 0}, {1, 0}});
  CHECK(links[0][0].attached);
  CHECK(links[1] == Links{{1, 0}, {2, 1}});
}

TEST_CASE("a tally sums as a map does, and when full keeps the highest counts") {
  std::mt19937 random(5);
  std::map<std::pair<WordId, WordId>, float> truth;
  LinkTally roomy;
  LinkTally tight(2000);
  for (int draw = 0; draw < 30'000; ++draw) {
    const WordId source = random() % 200;
    const WordId target = draw % 2 == 0 ? source : random() % 200;
    truth[{source, target}] += 0.25F;
    const std::vector entry{LinkTally::entry(source, target, Directions::both, 0.25F)};
    roomy.add(entry);
    tight.add(entry);
  }

  const SparseTable table = roomy.take_table(200);
  REQUIRE(table.entries.size() == truth.size());
  auto expected = truth.begin();
  for (WordId source = 0; source < table.rows(); ++source) {
    for (const auto& [target, given] : table[source]) {
      CHECK(std::pair(source, target) == expected->first);
      CHECK(given.target == expected++->second);
    }
  }

  CHECK(tight.overflowed());
  const SparseTable kept = tight.take_table(200);
  CHECK(kept.entries.size() <= 2000);
  for (WordId word = 0; word < kept.rows(); ++word) {
    CHECK(std::ranges::count(kept[word], word, &SparseTable::Entry::target) == 1);
  }
}

TEST_CASE("what a full tally forgets does not depend on the order within a batch") {
  std::mt19937 random(9);
  std::vector<LinkTally::Entry> entries;
  entries.reserve(5000);
  while (entries.size() < 5000) {
    entries.push_back(LinkTally::entry(random() % 70, random() % 70, Directions::both, 0.5F));
  }
  const auto kept = [&] {
    LinkTally tally(1500);
    tally.add(entries);
    REQUIRE(tally.overflowed());
    return io::pack(tally.take_table(70).entries);
  };
  const std::string first = kept();
  std::ranges::shuffle(entries, random);
  CHECK((kept() == first));
}

TEST_CASE("full counts keep the frequent forms") {
  FormCounts counts(100'000);
  for (int draw = 0; draw < 5000; ++draw) {
    counts.add(std::to_string(draw), 1);
    counts.add("often", 1);
  }
  CHECK(counts.overflowed());
  CHECK(counts.forms().size() < 500);
  CHECK(counts.count(counts.forms().find("often")) == 5000);
}

}  // namespace
}  // namespace interlin::aligner
