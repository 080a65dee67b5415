#include "interlin/discrete/chain.hpp"

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <numeric>
#include <span>

#include "interlin/kernels/wide.hpp"

namespace interlin::discrete {
namespace {

using kernels::Wide;
using StateSet = std::bitset<max_states>;

/// The product of two stochastic matrices. Rows are scaled to 1, or rounding errors would double
/// with every squaring.
std::vector<double> multiply(const std::vector<double>& left, const std::vector<double>& right,
                             std::size_t size) {
  std::vector<double> product(left.size());
  for (std::size_t start = 0; start < left.size(); start += size) {
    const auto row = std::span(product).subspan(start, size);
    kernels::linear<double>()->product(&left[start], {right.data(), size, size}, row.data());
    const double sum = std::accumulate(row.begin(), row.end(), 0.0);
    for (double& value : row) value /= sum;
  }
  return product;
}

/// The states that can be reached from each, itself included (Warshall's algorithm).
std::vector<StateSet> reachable_states(const std::vector<double>& transition, std::size_t size) {
  std::vector<StateSet> reachable(size);
  for (std::size_t arc = 0; arc < transition.size(); ++arc) {
    reachable[arc / size][arc % size] = transition[arc] > 0 || arc / size == arc % size;
  }
  for (std::size_t via = 0; via < size; ++via) {
    for (StateSet& targets : reachable) {
      if (targets[via]) targets |= reachable[via];
    }
  }
  return reachable;
}

/// Stationary weights of an irreducible chain, by the elimination of Grassmann, Taksar and Heyman.
/// It never subtracts, so it stays accurate for periodic chains and for very rare transitions.
std::vector<Wide> stationary_weights(std::vector<std::vector<Wide>> matrix) {
  for (std::size_t last = matrix.size() - 1; last > 0; --last) {
    const std::vector<Wide>& removed = matrix[last];
    const Wide leaving = std::accumulate(removed.begin(), removed.begin() + last, Wide());
    for (std::size_t from = 0; from < last; ++from) {
      const Wide share = matrix[from][last] = matrix[from][last] / leaving;
      if (share == 0) continue;
      for (std::size_t to = 0; to < last; ++to) matrix[from][to] += share * removed[to];
    }
  }
  std::vector<Wide> weights(matrix.size());
  weights[0] = 1;
  for (std::size_t to = 1; to < matrix.size(); ++to) {
    for (std::size_t from = 0; from < to; ++from) weights[to] += weights[from] * matrix[from][to];
  }
  return weights;
}

std::vector<double> stationary_within(const Model& model, const std::vector<std::size_t>& members) {
  std::vector<std::vector<Wide>> matrix;
  for (const std::size_t from : members) {
    std::vector<Wide>& row = matrix.emplace_back();
    for (const std::size_t to : members) {
      row.emplace_back(model.parameters().transition[from * model.states() + to]);
    }
  }
  const std::vector<Wide> weights = stationary_weights(std::move(matrix));
  const Wide total = std::accumulate(weights.begin(), weights.end(), Wide());
  std::vector<double> distribution(model.states());
  for (std::size_t index = 0; index < members.size(); ++index) {
    distribution[members[index]] = static_cast<double>(weights[index] / total);
  }
  return distribution;
}

}  // namespace

std::vector<double> transitions_after(const Model& model, std::uint64_t steps) {
  const std::size_t size = model.states();
  if (steps == 0) {
    std::vector<double> identity(size * size);
    for (std::size_t state = 0; state < size; ++state) identity[state * size + state] = 1;
    return identity;
  }
  const std::vector<double>& one_step = model.parameters().transition;
  if (steps == 1) return one_step;
  const std::vector<double> half = transitions_after(model, steps / 2);
  const std::vector<double> even = multiply(half, half, size);
  return steps % 2 == 0 ? even : multiply(even, one_step, size);
}

std::vector<std::vector<double>> stationary_distributions(const Model& model) {
  const std::size_t size = model.states();
  const std::vector<StateSet> reachable = reachable_states(model.parameters().transition, size);
  std::vector<std::vector<double>> distributions;
  for (std::size_t first = 0; first < size; ++first) {
    std::vector<std::size_t> members;
    for (std::size_t state = 0; state < size; ++state) {
      if (reachable[first][state]) members.push_back(state);
    }
    const auto leads_back = [&](std::size_t state) { return reachable[state][first]; };
    if (members.front() == first && std::ranges::all_of(members, leads_back)) {
      distributions.push_back(stationary_within(model, members));
    }
  }
  return distributions;
}

}  // namespace interlin::discrete
