#include <algorithm>
#include <cmath>
#include <set>
#include <vector>

#include "interlin/discrete/chain.hpp"
#include "interlin/discrete/sampler.hpp"
#include "interlin/discrete/tables.hpp"
#include "interlin/discrete/training.hpp"
#include "tests/hmm/random_models.hpp"
#include "tests/support/conformance.hpp"

namespace interlin::testing {
namespace {

using namespace discrete;

/// A small model and sequence, with the weight of a path taken straight from the definition.
struct Case {
  Model model;
  Sequence sequence;

  /// Calls `use(entry)` for each entry of `tables` that is a factor of the path's weight.
  template <class Tables, class Use>
  void for_each_factor(Tables& tables, const Path& path, Use use) const {
    const std::size_t symbols = tables.symbols.size();
    use(tables.initial[path[0]]);
    for (std::size_t step = 0; step < path.size(); ++step) {
      if (model.kind() == Kind::state_emission) {
        use(tables.emission[path[step] * symbols + sequence.symbols[step]]);
      }
      if (step + 1 == path.size()) break;
      const std::size_t arc = path[step] * model.states() + path[step + 1];
      use(tables.transition[arc]);
      if (model.kind() == Kind::arc_emission) {
        use(tables.emission[arc * symbols + sequence.symbols[step]]);
      }
    }
  }

  double operator()(const Path& path) const {
    if (model.kind() == Kind::chain && path != sequence.symbols) return 0;
    for (std::size_t step = 0; step < sequence.labels.size(); ++step) {
      if (sequence.labels[step] != unlabelled && sequence.labels[step] != path[step]) return 0;
    }
    double weight = 1;
    for_each_factor(model.parameters(), path, [&](double factor) { weight *= factor; });
    return weight;
  }

  Model::Trellis trellis() const { return model.trellis(sequence); }

  Enumeration enumerate() const {
    Enumeration truth;
    for_each_path(trellis(), *this,
                  [&](const Path& path, double weight) { truth.add(path, weight); });
    return truth;
  }
};

/// Cases of every kind, with zeros, some with labels and some impossible.
std::vector<Case> small_cases() {
  std::vector<Case> cases;
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    Random random(seed);
    const auto below = [&](std::size_t limit) {
      return static_cast<State>(random.uniform() * limit);
    };
    const Kind kind = all_kinds[seed % 3];
    const std::size_t states = seed < 6 ? 9 : 1 + below(4);
    Case& made = cases.emplace_back(Case{random_model(kind, states, seed, 0.25), {}});
    made.sequence.symbols.resize(1 + below(seed < 6 ? 3 : 5));
    for (Symbol& symbol : made.sequence.symbols)
      symbol = below(made.model.parameters().symbols.size());
    if (kind == Kind::chain || seed % 2 == 0) continue;
    made.sequence.labels.resize(path_length(kind, made.sequence));
    for (State& label : made.sequence.labels) label = below(2) == 0 ? below(states) : unlabelled;
  }
  return cases;
}

std::vector<Case> possible_cases() {
  std::vector<Case> cases = small_cases();
  const std::size_t impossible =
      std::erase_if(cases, [](const Case& each) { return each.enumerate().total == 0; });
  REQUIRE(impossible > 10);
  REQUIRE(cases.size() > 60);
  return cases;
}

std::vector<double> joined(const Parameters& tables) {
  std::vector<double> all = tables.initial;
  all.insert(all.end(), tables.transition.begin(), tables.transition.end());
  all.insert(all.end(), tables.emission.begin(), tables.emission.end());
  return all;
}

void check_close(const std::vector<double>& found, const std::vector<double>& expected) {
  REQUIRE(found.size() == expected.size());
  for (std::size_t i = 0; i < found.size(); ++i) CHECK(found[i] == close_to<double>(expected[i]));
}

TEST_CASE("the three discrete models conform") {
  Workspace workspace;
  for (const Case& each : small_cases()) {
    check_conformance(each.trellis(), each);
    CHECK(std::exp(log_likelihood(each.model, each.sequence, workspace)) ==
          close_to<double>(each.enumerate().total));
  }
}

TEST_CASE("their expected counts conform, on doubles and on wide numbers") {
  Workspace workspace;
  for (const Case& each : possible_cases()) {
    const Model::Trellis trellis = each.trellis();
    const auto count_path = [&](const Path& path, double share, std::vector<double>& counts) {
      Parameters used = count_labels(each.model.parameters(), {});
      each.for_each_factor(used, path, [&](double& count) { count += share; });
      std::ranges::transform(counts, joined(used), counts.begin(), std::plus{});
    };
    for (const bool wide : {false, true}) {
      check_counts(trellis, each, count_path, [&] {
        std::vector<double> totals(each.model.count_size());
        std::span<double> counts = totals;
        wide ? count_posteriors(hmm::Widened(trellis, workspace.buffers), workspace.wide, counts)
             : count_posteriors(trellis, workspace, counts);
        hmm::posteriors(trellis, workspace);
        for (std::size_t step = 0; step < trellis.length(); ++step) {
          trellis.count_states(step, workspace.table[step], counts);
        }
        return joined(each.model.unpack_counts(totals));
      });
    }
  }
}

TEST_CASE("steps that are counted together give the counts of single steps") {
  const Model model = random_model(Kind::state_emission, 11, 1);
  Workspace workspace;
  for (std::size_t length = 1; length < 15; ++length) {
    const Sequence sequence{Sampler(model, length).sample(length).symbols};
    const Model::Trellis trellis = model.trellis(sequence);
    REQUIRE(trellis.steps_at_once() > 1);
    std::vector<double> together(model.count_size());
    std::vector<double> singly = together;
    std::span<double> counts = together;
    count_posteriors(trellis, workspace, counts);
    hmm::posteriors(trellis, workspace, [&](std::size_t step, auto before, auto after) {
      trellis.count_transitions(step, before, after, singly);
    });
    for (std::size_t index = 0; index < singly.size(); ++index)
      CHECK(together[index] == close_to<double>(singly[index]));
  }
}

TEST_CASE("the k best paths are the heaviest of all") {
  Workspace workspace;
  for (const Case& each : possible_cases()) {
    std::vector<double> weights;
    for_each_path(each.trellis(), each,
                  [&](const Path&, double weight) { weights.push_back(weight); });
    std::ranges::sort(weights, std::greater{});
    const std::vector<ScoredPath> paths = best_paths(each.model, each.sequence, 25, workspace);
    std::set<Path> distinct;
    for (const auto& [states, log_weight] : paths) {
      CHECK(log_weight == close_to<double>(std::log(weights.at(distinct.size()))));
      CHECK(log_weight == close_to<double>(std::log(each(states))));
      distinct.insert(states);
    }
    CHECK(distinct.size() == std::min<std::size_t>(25, weights.size()));
  }
}

TEST_CASE("the textbook tables agree with enumeration") {
  Workspace workspace;
  for (const Case& each : possible_cases()) {
    Enumeration truth = each.enumerate();
    const Tables all = tables(each.model, each.sequence, workspace);
    const std::size_t width = each.model.states();
    for (std::size_t cell = 0; cell < all.gamma.size(); ++cell) {
      const auto share = close_to<double>(truth.states[{cell / width, cell % width}] / truth.total);
      CHECK(static_cast<double>(all.gamma[cell]) == share);
      CHECK(static_cast<double>(all.alpha[cell] * all.beta[cell]) / truth.total == share);
    }
    for (std::size_t cell = 0; cell < all.xi.size(); ++cell) {
      const double weight =
          truth.transitions[{cell / width / width + 1, cell / width % width, cell % width}];
      CHECK(static_cast<double>(all.xi[cell]) == close_to<double>(weight / truth.total));
    }

    const auto best = std::max_element(all.delta.end() - width, all.delta.end());
    CHECK(static_cast<double>(*best) / truth.best == close_to<double>(1));
    Path path(each.trellis().length(), (best - all.delta.begin()) % width);
    for (std::size_t step = path.size() - 1; step > 0; --step) {
      path[step - 1] = all.psi[step * width + path[step]];
    }
    CHECK(each(path) / truth.best == close_to<double>(1));
  }
}

TEST_CASE("the next symbol's probability is a ratio of likelihoods") {
  Workspace workspace;
  for (const Case& each : possible_cases()) {
    const std::vector<double> next = next_symbol(each.model, each.sequence, workspace);
    const std::vector<double> first = next_symbol(each.model, {}, workspace);
    for (Symbol symbol = 0; symbol < next.size(); ++symbol) {
      Case longer = each;
      longer.sequence.symbols.push_back(symbol);
      if (!each.sequence.labels.empty()) longer.sequence.labels.push_back(unlabelled);
      CHECK(next[symbol] == close_to<double>(longer.enumerate().total / each.enumerate().total));
      CHECK(first[symbol] == close_to<double>(Case{each.model, {{symbol}}}.enumerate().total));
    }
  }
}

TEST_CASE("counting what was sampled recovers the model") {
  for (const Kind kind : all_kinds) {
    const Model model = random_model(kind, 2, 3);
    Sampler sampler(model, 1);
    std::vector<Sequence> data(20'000);
    for (Sequence& sequence : data) sequence = sampler.sample(5);
    const std::vector<double> truth = joined(model.parameters());
    const std::vector<double> found =
        joined(train(random_model(kind, 2, 4), data).model.parameters());
    for (std::size_t i = 0; i < truth.size(); ++i) CHECK(std::abs(found[i] - truth[i]) < 0.02);
  }
}

Model chain_of(const std::vector<double>& transition) {
  const auto states = static_cast<std::size_t>(std::sqrt(transition.size()));
  Parameters parameters = even_parameters(Kind::chain, numbered(states), numbered(states));
  parameters.transition = transition;
  return Model(parameters);
}

TEST_CASE("the long run of periodic, reducible and nearly split chains") {
  const Model swap = chain_of({0, 1, 1, 0});
  check_close(stationary_distributions(swap).at(0), {0.5, 0.5});
  check_close(transitions_after(swap, 0), {1, 0, 0, 1});
  check_close(transitions_after(swap, 1'000'000'000'001), {0, 1, 1, 0});

  const auto absorbed = stationary_distributions(chain_of({1, 0, 0, 0.2, 0.5, 0.3, 0, 0, 1}));
  CHECK(absorbed == std::vector<std::vector<double>>{{1, 0, 0}, {0, 0, 1}});
  check_close(stationary_distributions(chain_of({1, 1e-300, 3e-300, 1})).at(0), {0.75, 0.25});

  const Model mixing = random_model(Kind::chain, 7, 1);
  std::vector<double> limit = transitions_after(mixing, std::uint64_t{1} << 62);
  limit.resize(7);
  check_close(stationary_distributions(mixing).at(0), limit);
}

}  // namespace
}  // namespace interlin::testing
