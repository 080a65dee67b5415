// What the algorithms promise beyond conformance: threads change nothing, and nor does underflow.

#include <cmath>
#include <numeric>
#include <vector>

#include "interlin/discrete/training.hpp"
#include "tests/hmm/random_models.hpp"
#include "tests/support/conformance.hpp"

namespace interlin::testing {
namespace {

using namespace discrete;

TEST_CASE("EM never loses likelihood, and gives the same bits on any number of threads") {
  for (const Kind kind : {Kind::state_emission, Kind::arc_emission}) {
    const auto data = unlabelled_samples(random_model(kind, 3, 1, 0.3), 300, 100);
    const Model start = random_model(kind, 3, 2);
    const Trained alone = train(start, data, {.iterations = 8}, {.threads = 1});
    CHECK(alone.history.size() == 8);
    check_never_falls(alone.history, 1e-13);
    for (const int threads : {2, 5}) {
      const Trained shared = train(start, data, {.iterations = 8}, {.threads = threads});
      CHECK(shared.history == alone.history);
      CHECK(shared.model.parameters() == alone.model.parameters());
    }
  }
}

TEST_CASE("a tolerance ends EM at the first update that gains too little") {
  const auto data = unlabelled_samples(random_model(Kind::state_emission, 2, 1, 0.3), 5, 100);
  const auto history =
      train(random_model(Kind::state_emission, 2, 2), data, {.tolerance = 1e-4}).history;
  REQUIRE(history.size() > 2);
  for (std::size_t pass = 1; pass < history.size(); ++pass) {
    const double gain = (history[pass] - history[pass - 1]) / -history[pass];
    CHECK((gain <= 1e-4) == (pass + 1 == history.size()));
  }
}

/// Two states that never change. `run` symbols favour the first, and `ending` the second.
void check_comeback(std::size_t run, const std::vector<Symbol>& ending, double ending_weight) {
  const Model model({Kind::state_emission,
                     {"early", "late"},
                     numbered(3),
                     {0.5, 0.5},
                     {1, 0, 0, 1},
                     {0.9, 0.1, 0, 0.1, 0.8, 0.1}});
  Sequence sequence{std::vector<Symbol>(run, 0)};
  sequence.symbols.insert(sequence.symbols.end(), ending.begin(), ending.end());
  const auto expected = close_to<double>(std::log(0.5) + run * std::log(0.1) + ending_weight);

  Workspace workspace;
  CHECK(log_likelihood(model, sequence, workspace) == expected);
  const ScoredPath best = viterbi(model, sequence, workspace);
  CHECK(best.log_weight == expected);
  CHECK(best.states == std::vector<State>(sequence.symbols.size(), 1));
  CHECK(posterior_path(model, sequence, workspace).states == best.states);
  CHECK(best_paths(model, sequence, 2, workspace)[0].states == best.states);

  const Parameters trained = train(model, {&sequence, 1}, {.iterations = 1}).model.parameters();
  CHECK(trained.initial[1] == close_to<double>(1));
  CHECK(trained.emission[3] == close_to<double>(1.0 * run / sequence.symbols.size()));
  CHECK(trained.transition == model.parameters().transition);
}

TEST_CASE("a state that falls far behind can still win") {
  check_comeback(5000, {2}, std::log(0.1));
  check_comeback(2000, std::vector<Symbol>(6000, 1), 6000 * std::log(0.8));
}

TEST_CASE("probabilities near the end of the range of a double multiply without loss") {
  const Model model({Kind::state_emission,
                     numbered(2),
                     numbered(2),
                     {1, 1e-300},
                     {1, 0, 1, 1e-300},
                     {1, 0, 1, 1e-300}});
  const Sequence sequence{{1, 1, 0}};
  Workspace workspace;
  CHECK(log_likelihood(model, sequence, workspace) == close_to<double>(4 * std::log(1e-300)));
  const std::vector<Sequence> twice(2, sequence);  // They are tried together first.
  const Parameters trained = train(model, twice, {.iterations = 1}).model.parameters();
  CHECK(trained.transition[2] == close_to<double>(0.5));
  CHECK(trained.transition[3] == close_to<double>(0.5));
}

}  // namespace
}  // namespace interlin::testing
