#pragma once

#include <cmath>
#include <concepts>
#include <cstddef>
#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "interlin/execution/execution.hpp"
#include "interlin/execution/parallel.hpp"

namespace interlin::hmm {

/// A model with its training data, cut into chunks that do not depend on the number of threads.
template <class P>
concept EmProblem = requires(P& problem, const P& shared, std::size_t chunk,
                             typename P::Scratch& scratch, Cluster& cluster) {
  { shared.chunk_count() } -> std::convertible_to<std::size_t>;

  // Replaces the counts in `scratch` with one chunk's, and returns its log-likelihood. Runs on
  // many threads at once, and beside `collect`.
  { shared.expect(chunk, scratch) } -> std::convertible_to<double>;

  // Adds one chunk's counts to the totals. Chunks come one at a time, in order.
  problem.collect(scratch);

  // Adds the totals of the other ranks, which have had the other chunks.
  problem.share(cluster);

  // Estimates new parameters from the totals, and clears them.
  problem.maximise();
};

struct EmOptions {
  /// The most updates to make.
  std::size_t iterations = 100;
  /// Stop once an update raises the log-likelihood by less than this share of it. 0 never stops.
  double tolerance = 0;
  /// What progress calls the passes.
  std::string name = "EM";
  /// Called after each update, with its number from 1 and the log-likelihood before it.
  std::function<void(std::size_t, double)> on_update = nullptr;
  /// Also stop once an update raises the log-likelihood by less than this.
  double least_gain = -std::numeric_limits<double>::infinity();
};

/// One expectation step over all the data. Returns the log-likelihood.
template <EmProblem P>
double expectation(P& problem, const std::string& stage, const Execution& execution) {
  struct Chunk {
    typename P::Scratch scratch{};
    double likelihood = 0;
  };
  const P& shared = problem;
  Cluster& cluster = *execution.cluster;
  double likelihood = 0;
  execution.progress->begin(stage, shared.chunk_count());
  map_in_order<Chunk>(
      execution.threads, shared.chunk_count(),
      [&](std::size_t index, Chunk& chunk) {
        if (cluster.owns(index)) chunk.likelihood = shared.expect(index, chunk.scratch);
      },
      [&](std::size_t index, Chunk& chunk) {
        execution.progress->advance(1);
        if (!cluster.owns(index)) return;
        problem.collect(chunk.scratch);
        likelihood += chunk.likelihood;
      });
  if (cluster.size() > 1) {
    problem.share(cluster);
    cluster.sum({&likelihood, 1});
  }
  return likelihood;
}

/// Expectation-maximisation, with the same result for any number of threads. Returns the
/// log-likelihood before each update.
template <EmProblem P>
std::vector<double> run_em(P& problem, const EmOptions& options, const Execution& execution = {}) {
  std::vector<double> history;
  for (std::size_t pass = 1; pass <= options.iterations; ++pass) {
    const double likelihood = expectation(
        problem,
        options.iterations == 1 ? options.name : options.name + " pass " + std::to_string(pass),
        execution);
    problem.maximise();
    const double gain = history.empty() ? 0 : likelihood - history.back();
    const bool converged =
        !history.empty() &&
        (gain < options.least_gain ||
         (options.tolerance > 0 && gain <= options.tolerance * std::abs(likelihood)));
    history.push_back(likelihood);
    if (options.on_update) options.on_update(pass, likelihood);
    if (converged) break;
  }
  return history;
}

}  // namespace interlin::hmm
