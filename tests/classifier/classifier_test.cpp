#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "interlin/classifier/choices.hpp"
#include "interlin/classifier/random.hpp"
#include "interlin/error.hpp"

namespace interlin::classifier {
namespace {

constexpr FittingOptions to_convergence{
    .epochs = 300, .rate = 0.2F, .dropout = 0, .margin = 0, .most_rows = 4096};

Choice among(std::size_t labels, std::vector<Feature> features) {
  Choice choice{{}, std::move(features)};
  for (Label label = 0; label < labels; ++label) choice.candidates.push_back({label});
  return choice;
}

/// Adds the choice `counts[label]` times with each answer.
void add_counts(const Choice& choice, const std::vector<int>& counts, Examples& examples) {
  for (Label answer = 0; answer < counts.size(); ++answer) {
    for (int count = 0; count < counts[answer]; ++count) examples.add(choice, answer);
  }
}

float probability(const Weights& weights, Choice choice, Label label) {
  weights.score(choice.features, choice.candidates);
  softmax(choice.candidates);
  return choice.candidates[label].weight;
}

/// Four labels, of which 0 and 1 share one part, and 2 and 3 another.
Outcomes two_families() {
  Outcomes outcomes(4);
  outcomes.columns += 2;
  for (const std::uint32_t part : {4, 4, 5, 5}) outcomes.parts.add_row(std::array{part});
  return outcomes;
}

Weights saved_and_loaded(const Weights& weights, const Outcomes& outcomes) {
  constexpr io::ModelFormat format{io::ModelKind::tagger, 1};
  std::string bytes;
  io::write_model(
      format, [&](io::ModelWriter& writer) { weights.save(writer); },
      [&](std::string_view piece) { bytes += piece; });
  io::ModelReader reader(*io::open_memory(bytes), "weights", format);
  return Weights::load(reader, outcomes);
}

}  // namespace

TEST_CASE("with one feature for each context, the fit is the relative frequencies") {
  const std::vector<std::vector<int>> counts{{60, 30, 10}, {20, 20, 60}, {15, 70, 15}};
  const auto context = [](std::size_t index) { return among(3, {conjoin("context"_f, index)}); };
  Examples examples;
  for (std::size_t index = 0; index < 3; ++index) {
    add_counts(context(index), counts[index], examples);
  }
  const Weights weights = examples.fit(Outcomes(3), to_convergence);
  for (std::size_t index = 0; index < 3; ++index) {
    for (Label label = 0; label < 3; ++label) {
      CHECK(std::abs(probability(weights, context(index), label) - counts[index][label] / 100.0) <
            0.01);
    }
  }
}

TEST_CASE("features add their log-odds, to each other and to the prior's") {
  // Odds of 1 : 2 with one feature and 1 : 3 with the other make 1 : 6 with both.
  Examples examples;
  add_counts(among(2, {"a"_f}), {40, 80}, examples);
  add_counts(among(2, {"b"_f}), {30, 90}, examples);
  const Weights weights = examples.fit(Outcomes(2), to_convergence);
  Choice both = among(2, {"a"_f, "b"_f});
  CHECK(std::abs(probability(weights, both, 1) - 6.0 / 7) < 0.01);
  both.candidates[0].weight = std::log(6.0F);
  CHECK(std::abs(probability(weights, both, 1) - 0.5) < 0.01);
}

TEST_CASE("where no weights fit every context, the fit is the best of a search over them") {
  const std::vector<std::vector<Feature>> contexts{{"a"_f}, {"b"_f}, {"a"_f, "b"_f}};
  const std::vector<std::vector<int>> counts{{10, 40}, {20, 30}, {35, 15}};
  const auto likelihood = [&](const std::array<double, 3>& of_label_1) {
    double total = 0;
    for (std::size_t index = 0; index < 3; ++index) {
      total += counts[index][0] * std::log(1 - of_label_1[index]) +
               counts[index][1] * std::log(of_label_1[index]);
    }
    return total;
  };
  const auto logistic = [](int hundredths) { return 1 / (1 + std::exp(-hundredths / 100.0)); };
  double best = -HUGE_VAL;
  for (int a = -200; a <= 200; ++a) {
    for (int b = -200; b <= 200; ++b) {
      best = std::max(best, likelihood({logistic(a), logistic(b), logistic(a + b)}));
    }
  }

  Examples examples;
  for (std::size_t index = 0; index < 3; ++index) {
    add_counts(among(2, contexts[index]), counts[index], examples);
  }
  const Weights weights = examples.fit(Outcomes(2), to_convergence);
  const auto fitted = [&](int index) { return probability(weights, among(2, contexts[index]), 1); };
  CHECK(std::abs(likelihood({fitted(0), fitted(1), fitted(2)}) - best) < 0.01);
}

TEST_CASE("what is learned about a label carries over to one that shares its part") {
  Examples examples;
  add_counts(among(4, {"a"_f}), {50}, examples);
  const Weights weights = examples.fit(two_families(), {3, 0.2F, 0, 0, 4096});
  const Choice choice = among(4, {"a"_f});
  CHECK(probability(weights, choice, 0) > probability(weights, choice, 1));
  CHECK(probability(weights, choice, 1) > 1.2 * probability(weights, choice, 2));

  std::vector<Candidate> all;
  weights.classify(choice.features, 4, all);
  const Weights loaded = saved_and_loaded(weights, two_families());
  for (const auto [label, share] : all) {
    CHECK(share == doctest::Approx(probability(weights, choice, label)));
    CHECK(probability(loaded, choice, label) == probability(weights, choice, label));
  }
  CHECK_THROWS_AS(saved_and_loaded(weights, Outcomes(3)), Error);
}

TEST_CASE("choices that teach nothing leave the prior to decide") {
  Examples examples;
  examples.add(among(1, {"a"_f}), 0);
  examples.add(among(2, {"a"_f}), 7);
  const Weights weights = examples.fit(Outcomes(2), to_convergence);
  CHECK_FALSE(weights.is_trained());
  Choice choice{{{0, -1}, {1, 1}}, {"a"_f}};
  CHECK(decide(weights, choice) == 1);
}

TEST_CASE("dropout hides its share of the features") {
  std::vector<Feature> features(5000);
  for (std::size_t index = 0; index < features.size(); ++index) {
    features[index] = feature_of(std::to_string(index));
  }
  Random random;
  std::vector<Feature> kept;
  drop_out(features, 0.2F, random, kept);
  CHECK(kept.size() == doctest::Approx(4000).epsilon(0.03));
}

TEST_CASE("the hash of a text, on which saved weights depend, is FNV-1a") {
  CHECK(feature_of("") == 0x811C9DC5);
  CHECK(feature_of("foobar") == 0xBF9CF968);
}

}  // namespace interlin::classifier
