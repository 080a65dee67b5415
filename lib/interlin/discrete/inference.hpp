#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "interlin/discrete/model.hpp"
#include "interlin/execution/execution.hpp"
#include "interlin/hmm/best_paths.hpp"
#include "interlin/hmm/exact.hpp"
#include "interlin/hmm/training.hpp"

// Every function checks its sequence against the model, and throws Error if it does not fit. Labels
// rule out the paths that contradict them. All but the likelihoods throw Impossible for a sequence
// of probability 0. A workspace is for one thread, and saves allocating for each sequence.

namespace interlin::discrete {

using hmm::Fit;
using hmm::ScoredPath;
using Workspace = hmm::ExactWorkspace;

/// The most paths times steps that `best_paths` gives.
inline constexpr std::size_t max_best_path_steps = std::size_t{1} << 28;
/// Throws Error past that.
void check_path_count(std::size_t count, std::size_t steps);

/// The natural logarithm of the probability of a sequence with its labels, or minus infinity.
double log_likelihood(const Model& model, const Sequence& sequence, Workspace& workspace);
/// The sum of that over many sequences. Throws BadSequence.
double log_likelihood(const Model& model, std::span<const Sequence> sequences,
                      const Execution& execution = {});

/// The likeliest path, with the log-probability of it and the symbols together.
ScoredPath viterbi(const Model& model, const Sequence& sequence, Workspace& workspace);
/// The `count` likeliest paths, best first, or all possible ones if they are fewer.
std::vector<ScoredPath> best_paths(const Model& model, const Sequence& sequence, std::size_t count,
                                   Workspace& workspace);
/// The likeliest state of each step on its own. The path they form may be impossible, and then its
/// weight is minus infinity.
ScoredPath posterior_path(const Model& model, const Sequence& sequence, Workspace& workspace);

/// γ, the probability of each state at each step given the whole sequence: [step][state].
std::vector<double> posteriors(const Model& model, const Sequence& sequence, Workspace& workspace);
/// The distribution of the symbol that follows `sequence`.
std::vector<double> next_symbol(const Model& model, const Sequence& sequence, Workspace& workspace);

Fit evaluate(const Model& model, std::span<const Sequence> sequences,
             const Execution& execution = {});

}  // namespace interlin::discrete
