#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "interlin/discrete/inference.hpp"
#include "interlin/numeric/model.hpp"
#include "interlin/numeric/series.hpp"

// Every function checks its series against the model. All but the likelihoods throw
// discrete::BadSequence for a sequence of probability 0, which only counts can have.

namespace interlin::numeric {

using hmm::Fit;
using hmm::ScoredPath;

/// The natural logarithm of each sequence's density, or minus infinity.
std::vector<double> log_likelihoods(const Model& model, const Series& series,
                                    const Execution& execution = {});
/// Each row is one observation.
Fit evaluate(const Model& model, const Series& series, const Execution& execution = {});

/// γ, the probability of each state at each row given its whole sequence: [row][state].
std::vector<double> posteriors(const Model& model, const Series& series,
                               const Execution& execution = {});

/// Each sequence's likeliest path, with the log-density of it and the rows together.
std::vector<ScoredPath> viterbi(const Model& model, const Series& series,
                                const Execution& execution = {});
/// The likeliest state of each row on its own. A path that is impossible weighs minus infinity.
std::vector<ScoredPath> posterior_paths(const Model& model, const Series& series,
                                        const Execution& execution = {});
/// For each sequence, its `count` likeliest paths, best first.
std::vector<std::vector<ScoredPath>> best_paths(const Model& model, const Series& series,
                                                std::size_t count, const Execution& execution = {});

/// The distribution of the state that follows each sequence: [sequence][state].
std::vector<double> next_states(const Model& model, const Series& series,
                                const Execution& execution = {});

struct Sample {
  Series series;
  std::vector<hmm::State> states;
};

/// One sequence. The `first` state is drawn, unless it is given.
Sample sample(const Model& model, std::size_t length, std::uint64_t seed,
              hmm::State first = discrete::unlabelled);

}  // namespace interlin::numeric
