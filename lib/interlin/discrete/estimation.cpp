#include "interlin/discrete/estimation.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

namespace interlin::discrete {
namespace {

void count_sequence(const Sequence& sequence, Parameters& counts) {
  const std::vector<State>& path = known_states(counts.kind, sequence);
  const std::size_t width = counts.symbols.size();
  for (std::size_t step = 0; step < path.size(); ++step) {
    if (path[step] == unlabelled) continue;
    if (counts.kind == Kind::state_emission && sequence.symbols[step] != missing) {
      ++counts.emission[path[step] * width + sequence.symbols[step]];
    }
    if (step == 0) ++counts.initial[path[0]];
    if (step == 0 || path[step - 1] == unlabelled) continue;
    const std::size_t arc = path[step - 1] * counts.states.size() + path[step];
    ++counts.transition[arc];
    if (counts.kind == Kind::arc_emission && sequence.symbols[step - 1] != missing) {
      ++counts.emission[arc * width + sequence.symbols[step - 1]];
    }
  }
}

void estimate_row(std::span<double> row, std::span<const double> start, double pseudo_count) {
  const auto sum = [&] { return std::accumulate(row.begin(), row.end(), 0.0); };
  const auto add_where_allowed = [&](double count) {
    for (std::size_t j = 0; j < row.size(); ++j) row[j] = start[j] > 0 ? row[j] + count : 0;
  };
  add_where_allowed(pseudo_count);
  if (sum() == 0) add_where_allowed(1);
  if (const double total = sum(); total > 0) {
    for (double& value : row) value /= total;
  }
}

}  // namespace

void add_prior(std::span<double> counts, std::span<const double> prior) {
  if (prior.empty()) return;
  check_shape("a prior", prior.size(), counts.size());
  for (std::size_t index = 0; index < counts.size(); ++index)
    counts[index] = std::max(counts[index] + prior[index], 0.0);
}

Parameters count_labels(const Parameters& model, std::span<const Sequence> sequences) {
  Parameters counts = model;
  for (std::vector<double>* table : {&counts.initial, &counts.transition, &counts.emission}) {
    std::ranges::fill(*table, 0.0);
  }
  for (const Sequence& sequence : sequences) count_sequence(sequence, counts);
  return counts;
}

Parameters estimate(Parameters counts, const Parameters& start, const EstimationOptions& options) {
  const auto estimate_table = [&](auto table, std::size_t width, bool fixed,
                                  const std::vector<double>& prior) {
    if (fixed) {
      counts.*table = start.*table;
      return;
    }
    add_prior(counts.*table, prior);
    for (std::size_t row = 0; row < (start.*table).size(); row += width) {
      estimate_row(std::span(counts.*table).subspan(row, width),
                   std::span(start.*table).subspan(row, width), options.pseudo_count);
    }
  };
  estimate_table(&Parameters::initial, start.states.size(), options.fix_initial,
                 options.initial_prior);
  estimate_table(&Parameters::transition, start.states.size(), options.fix_transition,
                 options.transition_prior);
  estimate_table(&Parameters::emission, start.symbols.size(), options.fix_emission,
                 options.emission_prior);
  return counts;
}

}  // namespace interlin::discrete
