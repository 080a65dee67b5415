#pragma once

#include <cmath>
#include <span>
#include <string>
#include <vector>

#include "interlin/discrete/sequence.hpp"
#include "interlin/hmm/exact.hpp"
#include "interlin/hmm/side_by_side.hpp"
#include "interlin/numeric/passes/trellis.hpp"

namespace interlin::numeric {

/// What one thread needs for a piece.
struct PieceWorkspace {
  Densities densities;
  hmm::ExactWorkspace algorithms;
  hmm::SideBySide side_by_side;
  /// [row of the piece][state]
  std::vector<double> posteriors;
};

/// Returns the logarithm that `algorithm(trellis, workspace)` does, in the model's own terms, for a
/// stretch whose densities are computed. Throws discrete::BadSequence if that is impossible.
template <class Algorithm>
double on_stretch(const Model& model, const Stretch& stretch, PieceWorkspace& workspace,
                  Algorithm algorithm) {
  const Trellis trellis(model, workspace.densities, stretch);
  const double divisor = workspace.densities.log_divisor(stretch);
  try {
    if (!model.is_dense()) return algorithm(trellis, workspace.algorithms) + divisor;
    hmm::Workspace<double>& plain = workspace.algorithms;
    const double result = algorithm(trellis, plain) + divisor;
    // What follows the stretch is counted by the next one.
    return stretch.after.empty() || std::isinf(result)
               ? result
               : result - std::log(plain.scales[trellis.length()]);
  } catch (const hmm::ImpossibleSequence& error) {
    const std::size_t step = stretch.first - stretch.origin + error.step() - trellis.lead();
    throw discrete::BadSequence(
        stretch.sequence,
        "it is impossible: no path of the model produces step " + std::to_string(step + 1));
  }
}

/// Forward-backward on a piece. Leaves γ in the workspace, adds the expected transitions to
/// `counts` unless that is empty, and returns the log-likelihood.
double smooth(const Model& model, const Series& series, std::span<const Stretch> piece,
              PieceWorkspace& workspace, std::span<double> counts = {});

/// Adds to the emissions' counts the rows from `first` on, with their `posteriors`: [row][state].
void count_emissions(const Emissions& emissions, const Series& series, std::size_t first,
                     std::size_t states, std::span<const double> posteriors,
                     std::span<double> counts);

}  // namespace interlin::numeric
