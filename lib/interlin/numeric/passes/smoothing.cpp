#include "interlin/numeric/passes/smoothing.hpp"

#include "interlin/kernels/columns.hpp"
#include "interlin/numeric/emissions/block.hpp"
#include "interlin/numeric/emissions/emissions.hpp"

namespace interlin::numeric {

double smooth(const Model& model, const Series& series, std::span<const Stretch> piece,
              PieceWorkspace& workspace, std::span<double> counts) {
  workspace.densities.compute(model, series, piece);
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
