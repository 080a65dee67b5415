#pragma once

#include <algorithm>
#include <cstddef>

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

}  // namespace interlin::hmm
