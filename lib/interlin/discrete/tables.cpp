#include "interlin/discrete/tables.hpp"

#include <algorithm>
#include <span>
#include <string>

#include "interlin/discrete/model.hpp"
#include "interlin/hmm/backward.hpp"

namespace interlin::discrete {
namespace {

using hmm::Wide;
using WideTrellis = hmm::Widened<Model::Trellis>;
using WideWorkspace = hmm::Workspace<Wide>;

enum class Scaled { forwards, backwards, not_at_all };

/// The table that an algorithm left, with its scaling undone.
std::vector<Wide> unscaled(const WideWorkspace& workspace, Scaled scaled) {
  const std::size_t length = workspace.table.length();
  const std::size_t width = workspace.table[0].size();
  std::vector<Wide> values(length * width);
  Wide scale = 1;
  for (std::size_t done = 0; done < length; ++done) {
    const std::size_t step = scaled == Scaled::backwards ? length - 1 - done : done;
    if (scaled != Scaled::not_at_all) scale *= workspace.scales[step];
    std::ranges::transform(workspace.table[step], &values[step * width],
                           [&](Wide value) { return value * scale; });
  }
  return values;
}

void add_posteriors(const WideTrellis& trellis, WideWorkspace& workspace, Tables& result) {
  const std::size_t width = trellis.width(0);
  result.xi.resize((trellis.length() - 1) * width * width);
  std::vector<Wide> one_state(width);
  hmm::posteriors(trellis, workspace, [&](std::size_t step, auto before, auto after) {
    for (std::size_t from = 0; from < width; ++from) {
      const auto row = std::span(result.xi).subspan(((step - 1) * width + from) * width, width);
      one_state[from] = before[from];
      trellis.forward(step, one_state, row);
      one_state[from] = 0;
      for (std::size_t to = 0; to < width; ++to) row[to] *= after[to];
    }
  });
  result.gamma = unscaled(workspace, Scaled::not_at_all);
}

void add_best_paths(const WideTrellis& trellis, WideWorkspace& workspace, Tables& result) {
  hmm::viterbi(trellis, workspace);
  result.delta = unscaled(workspace, Scaled::forwards);
  result.psi.assign(result.delta.size(), unlabelled);
  const std::size_t width = trellis.width(0);
  for (std::size_t cell = width; cell < result.psi.size(); ++cell) {
    if (result.delta[cell] == 0) continue;
    result.psi[cell] = workspace.predecessors[cell / width][cell % width];
  }
}

}  // namespace

Tables tables(const Model& model, const Sequence& sequence, Workspace& workspace) {
  if (sequence.empty()) return {};
  const std::size_t most = max_table_cells / (model.states() * model.states());
  if (path_length(model.kind(), sequence) > most) {
    throw Error("with " + std::to_string(model.states()) + " states, tables are given for up to " +
                std::to_string(most) + " steps; shorten the sequence");
  }
  return on_trellis(model, sequence, [&](const Model::Trellis& plain) {
    const WideTrellis trellis(plain, workspace.buffers);
    Tables result;
    hmm::forward(trellis, workspace.wide);
    result.alpha = unscaled(workspace.wide, Scaled::forwards);
    hmm::backward(trellis, workspace.wide);
    result.beta = unscaled(workspace.wide, Scaled::backwards);
    add_posteriors(trellis, workspace.wide, result);
    add_best_paths(trellis, workspace.wide, result);
    return result;
  });
}

}  // namespace interlin::discrete
