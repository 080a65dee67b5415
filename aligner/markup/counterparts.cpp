#include "aligner/markup/counterparts.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

namespace interlin::aligner {
namespace {

/// What a token costs a run for translating something else, and for being there at all.
constexpr double foreign_cost = 0.6;
constexpr double token_cost = 0.1;
/// A run's odds fall by this many nats for each point of score.
constexpr double sharpness = 8;
constexpr double sure_probability = 0.75;
constexpr double negligible = -12;

/// A logarithm of a sum, from those of its terms.
double add_logarithms(double first, double second) {
  const auto [less, more] = std::minmax(first, second);
  return less - more < negligible ? more : more + std::log1p(std::exp(less - more));
}

/// What the tokens before `end` hold of a source run's links, and of the others.
struct Sums {
  std::size_t end = 0;
  double held = 0;
  double foreign = 0;

  double score() const { return held - foreign_cost * foreign - token_cost * end; }
};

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

  // A run's score is the difference of two running sums, so the best one that ends at a token
  // starts where the sum was lowest. The odds of all runs add up likewise.
  Found best{{}, -1};
  std::map<std::size_t, Sums> best_starts;  // By their group.
  double start_odds = -HUGE_VAL;
  std::vector<double> end_odds;
  for (Sums sums{within.start}; sums.end < std::min(within.end, target_length_);) {
    const std::size_t token = sums.end;
    const Sums before =
        std::exchange(sums, {token + 1, sums.held + inside[token], sums.foreign + outside[token]});
    if (!free(token)) {
      best_starts.clear();
      start_odds = -HUGE_VAL;
      continue;
    }
    if (inside[token] > 0 && group(token) != no_group) {
      Sums& start = best_starts.try_emplace(group(token), before).first->second;
      if (before.score() < start.score()) start = before;
      start_odds = add_logarithms(start_odds, -sharpness * before.score());
      const double held = sums.held - start.held;
      if (const double score = sums.score() - start.score(); score > best.score) {
        best = {{start.end, sums.end},
                score,
                held > std::max(enough, 2 * (sums.foreign - start.foreign))};
      }
    }
    end_odds.push_back(start_odds + sharpness * sums.score());
  }
  const double best_odds = sharpness * best.score;
  double all_odds = best_odds + negligible;
  for (const double odds : end_odds) {
    if (odds > best_odds + negligible) all_odds = add_logarithms(all_odds, odds);
  }
  best.is_sure = best.is_sure && std::exp(best_odds - all_odds) > sure_probability;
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
