#include "interlin/numeric/inference.hpp"

#include <numeric>

#include "interlin/discrete/sampler.hpp"
#include "interlin/execution/parallel.hpp"
#include "interlin/numeric/emissions/emissions.hpp"
#include "interlin/numeric/passes/pieces.hpp"
#include "interlin/numeric/passes/smoothing.hpp"

namespace interlin::numeric {
namespace {

using Piece = std::span<const Stretch>;

/// Calls `work(piece, workspace)` on many threads.
template <class Work>
void for_each_piece(const Model& model, const Series& series, bool cut, const Execution& execution,
                    Work work) {
  check_series(model.parameters(), series);
  Pieces pieces(series, model.states(), cut && model.is_dense());
  pieces.join(model, execution.threads);
  execution.progress->begin("Sequences", pieces.size());
  map_in_order<PieceWorkspace>(
      execution.threads, pieces.size(),
      [&](std::size_t index, PieceWorkspace& workspace) { work(pieces[index], workspace); },
      [&](std::size_t, const PieceWorkspace&) { execution.progress->advance(1); });
}

/// The results of `work(stretch, workspace)` for each whole sequence that is not empty.
template <class Result, class Work>
std::vector<Result> of_each_sequence(const Model& model, const Series& series,
                                     const Execution& execution, Work work) {
  std::vector<Result> results(series.sequence_lengths().size());
  for_each_piece(model, series, false, execution, [&](Piece piece, PieceWorkspace& workspace) {
    workspace.densities.compute(model, series, piece);
    for (const Stretch& stretch : piece) results[stretch.sequence] = work(stretch, workspace);
  });
  return results;
}

}  // namespace

std::vector<double> log_likelihoods(const Model& model, const Series& series,
                                    const Execution& execution) {
  // Each stretch has its own place, so that the order of the sums does not depend on the threads.
  std::vector<double> by_first_row(series.rows());
  for_each_piece(model, series, true, execution, [&](Piece piece, PieceWorkspace& workspace) {
    workspace.densities.compute(model, series, piece);
    for (const Stretch& stretch : piece) {
      by_first_row[stretch.first] =
          on_stretch(model, stretch, workspace, [](const Trellis& trellis, auto& memory) {
            return hmm::log_likelihood(trellis, memory);
          });
    }
  });
  std::vector<double> likelihoods;
  for (auto first = by_first_row.begin(); const std::size_t length : series.sequence_lengths()) {
    likelihoods.push_back(std::accumulate(first, first + length, 0.0));
    first += length;
  }
  return likelihoods;
}

Fit evaluate(const Model& model, const Series& series, const Execution& execution) {
  const std::vector<double> each = log_likelihoods(model, series, execution);
  return {std::accumulate(each.begin(), each.end(), 0.0), free_parameters(model.parameters()),
          series.rows()};
}

std::vector<double> posteriors(const Model& model, const Series& series,
                               const Execution& execution) {
  std::vector<double> all(series.rows() * model.states());
  for_each_piece(model, series, true, execution, [&](Piece piece, PieceWorkspace& workspace) {
    smooth(model, series, piece, workspace);
    std::ranges::copy(workspace.posteriors, &all[piece.front().first * model.states()]);
  });
  return all;
}

std::vector<ScoredPath> viterbi(const Model& model, const Series& series,
                                const Execution& execution) {
  return of_each_sequence<ScoredPath>(
      model, series, execution, [&](const Stretch& stretch, PieceWorkspace& workspace) {
        const double weight = on_stretch(
            model, stretch, workspace,
            [](const Trellis& trellis, auto& memory) { return hmm::viterbi(trellis, memory); });
        return ScoredPath{workspace.algorithms.path, weight};
      });
}

std::vector<ScoredPath> posterior_paths(const Model& model, const Series& series,
                                        const Execution& execution) {
  const std::size_t states = model.states();
  const std::vector<double> gamma = posteriors(model, series, execution);
  return of_each_sequence<ScoredPath>(
      model, series, execution, [&](const Stretch& stretch, PieceWorkspace& workspace) {
        ScoredPath path;
        hmm::Wide weight = 1;
        std::vector<hmm::Wide> densities(states);
        for (std::size_t row = stretch.first; row < stretch.end; ++row) {
          const hmm::State state = kernels::first_heaviest<double>({&gamma[row * states], states});
          workspace.densities.widen(row, densities);
          weight *= densities[state] *
                    (path.states.empty() ? 1 : model.transitions()(path.states.back(), state));
          path.states.push_back(state);
        }
        path.log_weight = log(weight) + workspace.densities.log_divisor(stretch);
        return path;
      });
}

std::vector<std::vector<ScoredPath>> best_paths(const Model& model, const Series& series,
                                                std::size_t count, const Execution& execution) {
  return of_each_sequence<std::vector<ScoredPath>>(
      model, series, execution, [&](const Stretch& stretch, PieceWorkspace& workspace) {
        discrete::check_path_count(count, stretch.size());
        std::vector<ScoredPath> paths;
        const double divisor =
            on_stretch(model, stretch, workspace, [&](const Trellis& trellis, auto&) {
              paths = hmm::best_paths(hmm::Widened(trellis, workspace.algorithms.buffers),
                                      workspace.algorithms.wide, count);
              return 0.0;
            });
        for (ScoredPath& path : paths) path.log_weight += divisor;
        return paths;
      });
}

std::vector<double> next_states(const Model& model, const Series& series,
                                const Execution& execution) {
  const std::size_t states = model.states();
  const std::vector<double> gamma = posteriors(model, series, execution);
  std::vector<double> all;
  for (std::size_t end = 0; const std::size_t length : series.sequence_lengths()) {
    end += length;
    std::vector<double> next = model.parameters().initial;
    if (length > 0) model.transitions().forward({&gamma[(end - 1) * states], states}, next);
    all.insert(all.end(), next.begin(), next.end());
  }
  return all;
}

Sample sample(const Model& model, std::size_t length, std::uint64_t seed, hmm::State first) {
  const std::size_t columns = model.parameters().columns.size();
  const discrete::Model chain(model.parameters().chain());
  Sample drawn{{columns, std::vector<double>(length * columns)},
               discrete::Sampler(chain, seed).sample(length, first).symbols};
  discrete::Random random(seed, 1);
  for (std::size_t row = 0; row < length; ++row)
    model.emissions().sample(drawn.states[row], random,
                             {&drawn.series.values[row * columns], columns});
  return drawn;
}

}  // namespace interlin::numeric
