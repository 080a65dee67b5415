#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "interlin/discrete/estimation.hpp"
#include "interlin/discrete/random.hpp"
#include "interlin/discrete/sampler.hpp"

namespace interlin::testing {

inline constexpr std::array all_kinds{discrete::Kind::chain, discrete::Kind::state_emission,
                                      discrete::Kind::arc_emission};

inline std::vector<std::string> numbered(std::size_t count) {
  std::vector<std::string> names;
  while (names.size() < count) names.push_back(std::to_string(names.size()));
  return names;
}

/// A model of three symbols, or a chain, with about this share of its probabilities at 0.
inline discrete::Model random_model(discrete::Kind kind, std::size_t states, std::uint64_t seed,
                                    double zeros = 0) {
  const discrete::Parameters even =
      even_parameters(kind, numbered(states), numbered(kind == discrete::Kind::chain ? states : 3));
  discrete::Parameters counts = even;
  discrete::Random random(seed);
  for (std::vector<double>* table : {&counts.initial, &counts.transition, &counts.emission}) {
    for (double& count : *table) count = random.uniform() < zeros ? 0 : random.uniform();
  }
  return discrete::Model(estimate(counts, even, {}));
}

inline std::vector<discrete::Sequence> unlabelled_samples(const discrete::Model& model,
                                                          std::size_t count, std::size_t length) {
  discrete::Sampler sampler(model, 1);
  std::vector<discrete::Sequence> sequences;
  while (sequences.size() < count) sequences.push_back({sampler.sample(length).symbols});
  return sequences;
}

}  // namespace interlin::testing
