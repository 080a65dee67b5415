#include "aligner/markup/counterparts.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace interlin::aligner {
namespace {

/// What a token costs a run for translating something else, and for being there at all.
constexpr double foreign_cost = 0.6;
constexpr double token_cost = 0.1;
/// A run's odds fall by this many nats for each point of score, and beyond a near miss are nothing.
constexpr double sharpness = 8;
constexpr double near_miss = 1;
constexpr double sure_probability = 0.75;
/// A run that has fallen so far behind does not recover.
constexpr double hopeless = -10;

}  // namespace

std::pair<double, double> Counterparts::shared_with(std::size_t target, Extent source) const {
  std::pair<double, double> shared;
  for (const auto& [i, j, weight, is_attached] : cells_) {
    if (j == target && i < source.start) shared.first += weight;
    if (j == target && i >= source.end) shared.second += weight;
  }
  return shared;
}

Counterparts::Found Counterparts::of_run(
    Extent source, Extent within, const Allowed& free,
    const std::function<std::size_t(std::size_t)>& group) const {
  std::vector<double> inside(target_length_);
  std::vector<double> outside(target_length_);
  for (const auto& [i, j, weight, is_attached] : cells_) {
    const bool is_inside = i >= source.start && i < source.end;
    // A tag around one word means that word, where one around a phrase takes its article too.
    if (is_attached && is_inside && source.end - source.start == 1) continue;
    (is_inside ? inside : outside)[j] += weight;
  }
  const double total = std::accumulate(inside.begin(), inside.end(), 0.0);
  const double enough = std::max(0.85 * total, 0.3 * (source.end - source.start));

  Found best{{}, -1};
  std::vector<double> rivals;
  for (std::size_t first = within.start; first < std::min(within.end, target_length_); ++first) {
    if (inside[first] == 0 || group(first) == no_group) continue;
    double held = 0;
    double foreign = 0;
    double score = 0;
    for (std::size_t last = first; last < within.end && free(last) && score > hopeless; ++last) {
      held += inside[last];
      foreign += outside[last];
      score = held - foreign_cost * foreign - token_cost * (last + 1 - first);
      if (score > best.score - near_miss) rivals.push_back(score);
      if (score > best.score && inside[last] > 0 && group(first) == group(last))
        best = {{first, last + 1}, score, held > std::max(enough, 2 * foreign)};
    }
  }
  double odds = 0;
  for (const double score : rivals) odds += std::exp(sharpness * (score - best.score));
  best.is_sure = best.is_sure && 1 / odds > sure_probability;
  return best;
}

Counterparts::Found Counterparts::of_gap(std::size_t source_gap, Extent within,
                                         const Allowed& free) const {
  constexpr double crossing_cost = 0.3;
  std::vector<double> neighbours(target_length_ + 1);
  std::vector<double> crossing_change(target_length_ + 1);
  for (const auto& [i, j, weight, is_attached] : cells_) {
    if (i + 1 == source_gap) neighbours[j + 1] += weight;
    if (i == source_gap) neighbours[j] += weight;
    crossing_change[j + 1] += i < source_gap ? -weight : weight;
  }
  Found best{{within.start, within.start}, -HUGE_VAL};
  double crossings = 0;
  for (std::size_t gap = within.start; gap <= std::min(within.end, target_length_); ++gap) {
    crossings += crossing_change[gap];
    const double score = neighbours[gap] - crossing_cost * crossings;
    if (score > best.score && free(gap)) best = {{gap, gap}, score, neighbours[gap] >= 0.5};
  }
  return best;
}

}  // namespace interlin::aligner
