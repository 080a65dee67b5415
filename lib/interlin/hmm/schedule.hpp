#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>

#include "interlin/hmm/em.hpp"

// What the training options of discrete and of numeric models mean alike.

namespace interlin::hmm {

template <class Options>
bool has_exact_updates(const Options& options) {
  return options.iterations && !options.tolerance && !options.least_gain;
}

template <class Options>
EmOptions em_options(const Options& options) {
  EmOptions em;
  em.iterations = options.iterations.value_or(Options::default_iterations);
  em.name = "Baum-Welch";
  if (options.least_gain) {
    em.least_gain = *options.least_gain;
  } else if (!has_exact_updates(options)) {
    em.tolerance = options.tolerance.value_or(Options::default_tolerance);
  }
  return em;
}

/// How many starts to search among. Whoever allows few updates wants a quick answer.
template <class Options>
std::size_t searched_starts(const Options& options, std::size_t most) {
  if (options.restarts || has_exact_updates(options)) return 1;
  return std::clamp<std::size_t>(em_options(options).iterations / 4, 1, most);
}

/// The likeliest result of `run(number)`, for each number below `count`.
template <class Run>
auto best_of_runs(std::size_t count, Run run, Progress& progress) {
  const auto noted = [&](std::size_t number) {
    auto trained = run(number);
    std::array<char, 32> digits{};
    std::to_chars(digits.data(), &digits.back(), trained.fit.log_likelihood);
    progress.note("Run " + std::to_string(number + 1) + ": log-likelihood " + digits.data() +
                  " after " + std::to_string(trained.history.size()) + " updates");
    return trained;
  };
  auto best = noted(0);
  for (std::size_t number = 1; number < count; ++number) {
    auto trained = noted(number);
    const double to_beat = best.fit.log_likelihood;
    if (trained.fit.log_likelihood > to_beat + 1e-12 * std::abs(to_beat)) best = std::move(trained);
  }
  return best;
}

}  // namespace interlin::hmm
