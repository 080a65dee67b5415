#include <array>
#include <cmath>
#include <map>
#include <random>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "tagger/evaluation/text_evaluation.hpp"
#include "tagger/morphology/bundle_chain.hpp"
#include "tagger/morphology/edit.hpp"
#include "tests/support/conformance.hpp"

namespace interlin::tagger {
namespace {

TEST_CASE("an edit turns its own form into its lemma, and others alike") {
  CHECK(Edit::between("gesagt", "sagen").apply("gemacht") == "machen");
  CHECK(Edit::between("книги", "книга").apply("руки") == "рука");
  CHECK_FALSE(Edit::between("was", "be").fits("was"));

  const std::vector<std::string> letters{"a", "b", "é", "è", "я"};
  std::mt19937 random(1);
  const auto word = [&] {
    std::string text = letters[random() % letters.size()];
    while (random() % 5 != 0) text += letters[random() % letters.size()];
    return text;
  };
  for (int round = 0; round < 500; ++round) {
    const std::string form = word();
    const std::string lemma = word();
    const std::string name = Edit::between(form, lemma).name();
    CHECK(fits_a_column(std::string(Edit::named(name).old_end)));
    CHECK(Edit::named(name).apply(form) == lemma);
  }
}

TEST_CASE("the chain of bundles conforms, and learns that neighbours agree") {
  Bundles bundles;
  bundles.add(edge, "");
  for (const Label tag : {1, 2}) {
    for (const char* features : {"Case=Acc", "Case=Dat", "Case=Nom"}) bundles.add(tag, features);
  }
  std::vector<Token> tokens(3);
  tokens[0].tag = 1;
  tokens[1].tag = tokens[2].tag = 2;
  const auto candidates_after = [](Bundle first) {
    Lattice candidates;
    candidates.add_row(std::vector<Candidate>{{first, 1}});
    for (int word = 0; word < 2; ++word)
      candidates.add_row(std::vector<Candidate>{{4, 0.5}, {5, 0.3}, {6, 0.2}});
    return candidates;
  };
  classifier::Learner learner(classifier::Weights(BundleChain::outcomes_of(bundles), 10'000), 0.1);
  BundleChain chain(bundles, learner.weights());

  // Untrained, a path weighs only what its candidates did.
  const Lattice untrained = candidates_after(1);
  chain.assign(tokens, untrained);
  testing::check_conformance(chain, [&](const testing::Path& path) {
    return std::pow(untrained[1][path[1]].weight * untrained[2][path[2]].weight / 0.25, 0.8);
  });

  for (std::uint32_t round = 0; round < 300; ++round) {
    const Lattice candidates = candidates_after(1 + round % 3);
    chain.assign(tokens, candidates);
    chain.learn(std::vector{0U, round % 3, round % 3}, learner);
  }
  const Lattice last = candidates_after(3);
  chain.assign(tokens, last);
  std::vector<std::uint32_t> best;
  chain.decode(best);
  CHECK(best == std::vector{0U, 2U, 2U});

  // Trained, each arc has a weight of its own.
  std::map<std::array<std::size_t, 3>, double> arcs;
  for (const std::size_t step : {1, 2})
    chain.for_each_arc(step, [&](std::size_t from, std::size_t to, float weight) {
      arcs[{step, from, to}] = weight;
    });
  CHECK(arcs.at({2, 2, 2}) > 2 * arcs.at({2, 2, 0}));
  CHECK(arcs.at({2, 0, 1}) != arcs.at({2, 1, 0}));
  testing::check_conformance(chain, [&](const testing::Path& path) {
    double weight = chain.emissions(0)[path[0]];
    for (const std::size_t step : {1, 2})
      weight *= arcs.at({step, path[step - 1], path[step]}) * chain.emissions(step)[path[step]];
    return weight;
  });
}

TEST_CASE("words are matched as the CoNLL 2018 script matches them") {
  // A token of several parts is a multiword and then its words.
  const auto sentence_of = [](const std::vector<std::vector<std::string>>& tokens) {
    Sentence sentence;
    for (const std::vector<std::string>& token : tokens) {
      if (token.size() > 1)
        sentence.multiwords.push_back({token[0], sentence.words.size(), token.size() - 1});
      for (const std::string& form : std::span(token).subspan(token.size() > 1 ? 1 : 0))
        sentence.words.push_back({form});
    }
    return std::vector{sentence};
  };
  const auto matched = [&](const std::vector<std::vector<std::string>>& gold,
                           const std::vector<std::vector<std::string>>& given) {
    return compare(sentence_of(gold), sentence_of(given)).words.right;
  };
  CHECK(matched({{"de"}, {"la"}, {"mer"}}, {{"de"}, {"lamer"}}) == 1);
  CHECK(matched({{"du", "de", "le"}, {"lac"}}, {{"du"}, {"lac"}}) == 1);
  CHECK(matched({{"don't", "do", "n't"}, {"go"}}, {{"Do"}, {"n't"}, {"go"}}) == 3);
  CHECK(matched({{"ab", "x", "y"}, {"cd", "z", "w"}}, {{"abcd", "x", "q", "w"}}) == 2);

  CHECK(same_features({.form = "a", .features = "Number=Sing|Case=Nom|Typo=Yes"},
                      {.form = "a", .features = "Case=Nom|Number=Sing"}));
  CHECK_FALSE(same_features({.form = "a", .features = "Case=Nom"}, {.form = "a"}));
}

}  // namespace
}  // namespace interlin::tagger
