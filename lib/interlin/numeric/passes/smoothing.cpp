#include "interlin/numeric/passes/smoothing.hpp"

#include <functional>
#include <numeric>
#include <optional>

#include "interlin/kernels/columns.hpp"
#include "interlin/numeric/emissions/block.hpp"
#include "interlin/numeric/emissions/emissions.hpp"

namespace interlin::numeric {
namespace {

std::optional<double> smooth_side_by_side(const Model& model, std::span<const Stretch> piece,
                                          PieceWorkspace& workspace, std::span<double> counts) {
  if (workspace.densities.has_underflowed()) return std::nullopt;
  std::vector<Trellis> trellises;
  trellises.reserve(piece.size());
  for (const Stretch& stretch : piece) trellises.emplace_back(model, workspace.densities, stretch);
  auto likelihood = workspace.side_by_side.infer<Trellis>(trellises, model.transitions(), counts);
  if (!likelihood) return std::nullopt;

  const std::size_t states = model.states();
  workspace.posteriors.resize((piece.back().end - piece.front().first) * states);
  double* row = workspace.posteriors.data();
  workspace.side_by_side.for_each_step<Trellis>(
      trellises,
      [row](const Trellis& trellis, std::size_t step, std::span<const double> gamma) mutable {
        if (step < trellis.lead()) return;
        for (const double posterior : gamma) *row++ = posterior;
      });
  for (const Stretch& stretch : piece) {
    *likelihood += workspace.densities.log_divisor(stretch);
    row += stretch.size() * states;
    if (stretch.after.empty()) continue;
    // What follows the stretch is counted by the next one, so its β is taken out again.
    *likelihood += std::log(std::inner_product(row - states, row, stretch.after.begin(), 0.0,
                                               std::plus(), std::divides()));
  }
  return likelihood;
}

}  // namespace

double smooth(const Model& model, const Series& series, std::span<const Stretch> piece,
              PieceWorkspace& workspace, std::span<double> counts) {
  workspace.densities.compute(model, series, piece);
  if (const auto likelihood = smooth_side_by_side(model, piece, workspace, counts))
    return *likelihood;
  workspace.posteriors.clear();
  double likelihood = 0;
  for (const Stretch& stretch : piece) {
    likelihood += on_stretch(model, stretch, workspace, [&](const Trellis& trellis, auto& memory) {
      const double own = counts.empty() ? hmm::posteriors(trellis, memory)
                                        : hmm::count_posteriors(trellis, memory, counts);
      const double* first = memory.table[trellis.lead()].data();
      workspace.posteriors.insert(workspace.posteriors.end(), first,
                                  first + stretch.size() * model.states());
      return own;
    });
  }
  return likelihood;
}

void count_emissions(const Emissions& emissions, const Series& series, std::size_t first,
                     std::size_t states, std::span<const double> posteriors,
                     std::span<double> counts) {
  const std::size_t rows = posteriors.size() / states;
  Matrix gamma;
  for (std::size_t done = 0; done < rows; done += Block::usual_rows) {
    const Block block(series, first + done, std::min(Block::usual_rows, rows - done));
    gamma.resize(block.rows(), states);
    kernels::transpose(&posteriors[done * states], block.rows(), states, gamma.data());
    emissions.count(block, span_of(gamma), counts);
  }
}

}  // namespace interlin::numeric
