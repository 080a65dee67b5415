#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <ostream>
#include <tuple>
#include <vector>

#include <doctest/doctest.h>

#include "interlin/hmm/backward.hpp"
#include "interlin/hmm/posteriors.hpp"
#include "interlin/hmm/viterbi.hpp"
#include "tests/support/instruction_sets.hpp"

// The suite that every model passes. A test says what each path of a small case weighs, from the
// model's definition and without its trellis; the algorithms must agree with the sums over paths.

namespace interlin::testing {

using Path = std::vector<hmm::State>;
using PathWeight = std::function<double(const Path&)>;

/// Calls `visit(path, weight)` for every path of some weight through the states of `trellis`.
template <hmm::SearchableTrellis T, class Visit>
void for_each_path(const T& trellis, const PathWeight& weight_of, Visit visit) {
  Path path(trellis.length(), 0);
  for (std::size_t step = 0; step < path.size();) {
    if (const double weight = weight_of(path); weight > 0) visit(path, weight);
    for (step = 0; step < path.size() && ++path[step] == trellis.width(step); ++step)
      path[step] = 0;
  }
}

/// What enumeration finds. The maps hold summed weights, not yet divided by the total.
struct Enumeration {
  double total = 0;
  double best = 0;
  std::map<std::pair<std::size_t, hmm::State>, double> states;
  std::map<std::tuple<std::size_t, hmm::State, hmm::State>, double> transitions;

  void add(const Path& path, double weight) {
    total += weight;
    best = std::max(best, weight);
    for (std::size_t step = 0; step < path.size(); ++step) {
      states[{step, path[step]}] += weight;
      if (step > 0) transitions[{step, path[step - 1], path[step]}] += weight;
    }
  }
};

/// Relative, down to the least that a float holds.
template <class Number>
doctest::Approx close_to(double expected) {
  return doctest::Approx(expected)
      .epsilon(sizeof(Number) == sizeof(float) ? 1e-4 : 1e-10)
      .scale(1e-30);
}

/// Checks ξ at one step, reading each row of the transitions off a forward step.
template <hmm::Trellis T, class Number = typename T::Number>
void check_transitions(const T& trellis, std::size_t step, std::span<const Number> before,
                       std::span<const Number> after, Enumeration& truth) {
  std::vector<Number> row(after.size());
  for (hmm::State from = 0; from < before.size(); ++from) {
    std::vector<Number> only(before.size(), 0);
    only[from] = before[from];
    trellis.forward(step, only, row);
    for (hmm::State to = 0; to < row.size(); ++to) {
      CHECK(row[to] * after[to] ==
            close_to<Number>(truth.transitions[{step, from, to}] / truth.total));
    }
  }
}

template <hmm::Trellis T, class Number = typename T::Number>
void check_possible(const T& trellis, const PathWeight& weight_of, Enumeration& truth) {
  hmm::Workspace<Number> workspace;
  CHECK(std::exp(hmm::forward(trellis, workspace)) / truth.total == close_to<Number>(1));
  CHECK(std::exp(hmm::backward(trellis, workspace)) / truth.total == close_to<Number>(1));

  CHECK(std::exp(hmm::viterbi(trellis, workspace)) / truth.best == close_to<Number>(1));
  CHECK(weight_of(workspace.path) / truth.best == close_to<Number>(1));

  hmm::posteriors(trellis, workspace, [&](std::size_t step, auto before, auto after) {
    check_transitions(trellis, step, before, after, truth);
  });
  for (std::size_t step = 0; step < trellis.length(); ++step) {
    for (hmm::State state = 0; state < trellis.width(step); ++state) {
      CHECK(workspace.table[step][state] ==
            close_to<Number>(truth.states[{step, state}] / truth.total));
    }
  }
}

/// Likelihood (forward and backward), best path, γ and ξ, under every instruction set.
template <hmm::Trellis T>
void check_conformance(const T& trellis, const PathWeight& weight_of) {
  Enumeration truth;
  for_each_path(trellis, weight_of,
                [&](const Path& path, double weight) { truth.add(path, weight); });
  for_each_instruction_set([&](std::string_view instruction_set) {
    CAPTURE(instruction_set);
    if (truth.total > 0) {
      check_possible(trellis, weight_of, truth);
      return;
    }
    hmm::Workspace<typename T::Number> workspace;
    CHECK(hmm::log_likelihood(trellis, workspace) == -INFINITY);
    CHECK_THROWS_AS(hmm::viterbi(trellis, workspace), hmm::ImpossibleSequence);
  });
}

/// Expected counts, under every instruction set. `count_path(path, share, counts)` adds `share` to
/// each count that a path uses; `expected_counts()` returns the model's own, in the same layout.
/// A model that sums in fixed point may be off by its `rounding` as well.
template <hmm::SearchableTrellis T, class CountPath, class ExpectedCounts>
void check_counts(const T& trellis, const PathWeight& weight_of, CountPath count_path,
                  ExpectedCounts expected_counts, double rounding = 0) {
  double total = 0;
  std::vector<double> truth(std::size(expected_counts()));
  for_each_path(trellis, weight_of, [&](const Path& path, double weight) {
    total += weight;
    count_path(path, weight, truth);
  });
  for_each_instruction_set([&](std::string_view instruction_set) {
    CAPTURE(instruction_set);
    const auto counts = expected_counts();
    for (std::size_t index = 0; index < truth.size(); ++index) {
      const double expected = truth[index] / total;
      if (std::abs(counts[index] - expected) > rounding)
        CHECK(counts[index] == close_to<typename T::Number>(expected));
    }
  });
}

/// The log-likelihoods of plain EM never fall, and end above where they began.
inline void check_never_falls(const std::vector<double>& history, double relative_error) {
  REQUIRE(history.size() > 1);
  for (std::size_t pass = 1; pass < history.size(); ++pass) {
    CHECK(history[pass] >= history[pass - 1] - relative_error * std::abs(history[pass - 1]));
  }
  CHECK(history.back() > history.front());
}

}  // namespace interlin::testing
