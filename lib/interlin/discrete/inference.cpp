#include "interlin/discrete/inference.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "interlin/discrete/model.hpp"
#include "interlin/execution/parallel.hpp"
#include "interlin/kernels/ties.hpp"

namespace interlin::discrete {
namespace {

/// The log-probability of a path and its symbols together, which needs no trellis.
double log_joint(const Parameters& model, std::span<const Symbol> symbols,
                 std::span<const State> path) {
  const std::size_t width = model.symbols.size();
  hmm::Wide weight = model.initial[path[0]];
  for (std::size_t step = 0; step < path.size(); ++step) {
    if (model.kind == Kind::state_emission && symbols[step] != missing) {
      weight *= model.emission[path[step] * width + symbols[step]];
    }
    if (step == 0) continue;
    const std::size_t arc = path[step - 1] * model.states.size() + path[step];
    weight *= model.transition[arc];
    if (model.kind == Kind::arc_emission && symbols[step - 1] != missing)
      weight *= model.emission[arc * width + symbols[step - 1]];
  }
  return log(weight);
}

/// The distribution of what `rows` give, when a row is chosen by `weights`.
std::vector<double> mix(std::span<const double> weights, std::span<const double> rows) {
  std::vector<double> mixed(rows.size() / weights.size());
  kernels::linear<double>()->product(weights.data(), {rows.data(), weights.size(), mixed.size()},
                                     mixed.data());
  return mixed;
}

}  // namespace

double log_likelihood(const Model& model, const Sequence& sequence, Workspace& workspace) {
  if (sequence.empty()) return 0;
  if (is_labelled(model.kind(), sequence)) {
    check_sequence(model.parameters(), sequence);
    return log_joint(model.parameters(), sequence.symbols, known_states(model.kind(), sequence));
  }
  return on_trellis(model, sequence,
                    [&](const auto& trellis) { return hmm::log_likelihood(trellis, workspace); });
}

double log_likelihood(const Model& model, std::span<const Sequence> sequences,
                      const Execution& execution) {
  constexpr std::size_t chunk_size = 16;
  struct Chunk {
    Workspace workspace;
    double likelihood = 0;
  };
  const auto score = [&](std::size_t number, Chunk& chunk) {
    chunk.likelihood = 0;
    const std::size_t end = std::min((number + 1) * chunk_size, sequences.size());
    for (std::size_t index = number * chunk_size; index < end; ++index) {
      chunk.likelihood += in_sequence(
          index, [&] { return log_likelihood(model, sequences[index], chunk.workspace); });
    }
  };
  const std::size_t chunks = (sequences.size() + chunk_size - 1) / chunk_size;
  double total = 0;
  execution.progress->begin("Scoring", chunks);
  map_in_order<Chunk>(execution.threads, chunks, score, [&](std::size_t, const Chunk& chunk) {
    total += chunk.likelihood;
    execution.progress->advance(1);
  });
  return total;
}

ScoredPath viterbi(const Model& model, const Sequence& sequence, Workspace& workspace) {
  if (sequence.empty()) return {};
  if (is_labelled(model.kind(), sequence)) {
    const double weight = log_likelihood(model, sequence, workspace);
    if (std::isfinite(weight)) return {known_states(model.kind(), sequence), weight};
  }
  const double weight = on_trellis(
      model, sequence, [&](const auto& trellis) { return hmm::viterbi(trellis, workspace); });
  return {workspace.path, weight};
}

void check_path_count(std::size_t count, std::size_t steps) {
  if (const std::size_t most = max_best_path_steps / steps; count > most) {
    throw Error("at most " + std::to_string(most) + " paths of this length can be listed");
  }
}

std::vector<ScoredPath> best_paths(const Model& model, const Sequence& sequence, std::size_t count,
                                   Workspace& workspace) {
  if (sequence.empty()) return {ScoredPath()};
  check_path_count(count, path_length(model.kind(), sequence));
  return on_trellis(model, sequence, [&](const auto& trellis) {
    return hmm::best_paths(hmm::Widened(trellis, workspace.buffers), workspace.wide, count);
  });
}

ScoredPath posterior_path(const Model& model, const Sequence& sequence, Workspace& workspace) {
  if (sequence.empty()) return {};
  on_trellis(model, sequence, [&](const auto& trellis) { hmm::posteriors(trellis, workspace); });
  ScoredPath path;
  for (std::size_t step = 0; step < workspace.table.length(); ++step) {
    path.states.push_back(kernels::first_heaviest<double>(workspace.table[step]));
  }
  path.log_weight = log_joint(model.parameters(), sequence.symbols, path.states);
  return path;
}

std::vector<double> posteriors(const Model& model, const Sequence& sequence, Workspace& workspace) {
  if (sequence.empty()) return {};
  on_trellis(model, sequence, [&](const auto& trellis) { hmm::posteriors(trellis, workspace); });
  const double* first = workspace.table[0].data();
  return {first, first + workspace.table.length() * model.states()};
}

std::vector<double> next_symbol(const Model& model, const Sequence& sequence,
                                Workspace& workspace) {
  const Parameters& parameters = model.parameters();
  std::vector<double> state = parameters.initial;
  if (!sequence.empty()) {
    on_trellis(model, sequence, [&](const auto& trellis) { hmm::posteriors(trellis, workspace); });
    std::ranges::copy(workspace.table[workspace.table.length() - 1], state.begin());
  }
  if (model.kind() == Kind::arc_emission) {
    std::vector<double> arcs = parameters.transition;
    for (std::size_t arc = 0; arc < arcs.size(); ++arc) arcs[arc] *= state[arc / state.size()];
    return mix(arcs, parameters.emission);
  }
  if (!sequence.empty()) state = mix(state, parameters.transition);
  return model.kind() == Kind::chain ? state : mix(state, parameters.emission);
}

Fit evaluate(const Model& model, std::span<const Sequence> sequences, const Execution& execution) {
  Fit fit{log_likelihood(model, sequences, execution), free_parameters(model.parameters())};
  for (const Sequence& sequence : sequences)
    fit.observations += sequence.symbols.size() - std::ranges::count(sequence.symbols, missing);
  return fit;
}

}  // namespace interlin::discrete
