#include <algorithm>

#include <doctest/doctest.h>

#include "aligner/corpus/survey.hpp"
#include "tests/words/invented_bitext.hpp"

namespace interlin::aligner {
namespace {

bool is_repeat(const TextPair& first, const TextPair& second) {
  return corpus_of({first, second}).selection().count == 1;
}

TEST_CASE("pairs that differ only in what they copy are repeats") {
  const TextPair line{"write to Ann about item 3.5 .", "escriba a Ann sobre el artículo 3,5 ."};
  CHECK(is_repeat(line, {"Write to Bo van Dam about item 12 .",
                         "escriba a Bo van Dam sobre el artículo 12 ."}));
  CHECK_FALSE(is_repeat(
      line, {"write to John about item 3.5 .", "escriba a Juan sobre el artículo 3,5 ."}));
  CHECK_FALSE(is_repeat({"17 4", "209 3"}, {"18 5", "44 61"}));
  CHECK_FALSE(is_repeat({"a b c", "a c b"}, {"a b c", "b a c"}));
  CHECK_FALSE(is_repeat({"a b", "c"}, {"a", "b c"}));
}

TEST_CASE("a selection of a batch is the batch of those pairs") {
  const std::vector<TextPair> pairs = invented_pairs(50, 30);
  const std::vector<std::uint32_t> chosen{3, 4, 17, 49};
  const PairBatch direct = batch_of({pairs[3], pairs[4], pairs[17], pairs[49]});
  CHECK((batch_of(pairs).select(chosen).pack() == direct.pack()));
}

TEST_CASE("a sample does not depend on the order of the pairs") {
  std::vector<TextPair> pairs = invented_pairs(30'000, 1000);
  const auto sampled = [&] {
    std::vector<std::uint64_t> ranks;
    for (const PairBatch& batch : Survey(corpus_of(pairs), Repeats::ignored, {}).sample) {
      ranks.insert(ranks.end(), batch.hashes.begin(), batch.hashes.end());
    }
    std::ranges::sort(ranks);
    return ranks;
  };
  const std::vector<std::uint64_t> first = sampled();
  CHECK(first.size() > 5000);
  CHECK(first.size() < 20'000);
  std::ranges::reverse(pairs);
  CHECK(sampled() == first);
}

TEST_CASE("a sample holds nearly all of a small domain") {
  std::vector<TextPair> pairs = invented_pairs(60'000, 100);
  for (TextPair pair : invented_pairs(300, 300)) {
    for (const Side side : both_sides) std::ranges::reverse(pair[side]);
    pairs.push_back({"marker " + pair.source, pair.target});
  }
  std::size_t marked = 0;
  for (const PairBatch& batch : Survey(corpus_of(pairs), Repeats::ignored, {}).sample) {
    const Sentences& sources = batch.sides.source;
    marked += std::ranges::count_if(sources.tokens,
                                    [&](FormId form) { return sources.forms[form] == "marker"; });
  }
  CHECK(marked > 270);
}

}  // namespace
}  // namespace interlin::aligner
