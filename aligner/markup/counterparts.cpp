#include "aligner/markup/counterparts.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace interlin::aligner {
namespace {

/// The links follow people's conventions, and the posteriors also know the second best.
constexpr double link_share = 0.65;
/// What a token costs a run for translating something else, and for being there at all.
constexpr double foreign_cost = 0.6;
constexpr double token_cost = 0.1;
/// A run that has fallen so far behind does not recover.
constexpr double hopeless = -10;

}  // namespace

Counterparts::Counterparts(const DecodedPair& pair) {
  if (pair.view == nullptr) return;
  target_length_ = pair.view->length(Side::target);
  std::vector<ScoredCell> buffer;
  const auto mean = [](float forward, float reverse) { return (forward + reverse) / 2; };
  for (const auto& [source, target, value] :
       pair.inference->posteriors().select(mean, 0.005F, buffer)) {
    cells_.push_back({source, target, (1 - link_share) * value});
  }
  for (const Link& link : pair.links)
    cells_.push_back({link.source, link.target, link_share * link.probability});
}

Counterparts::Found Counterparts::of_run(
    Extent source, Extent within, const Allowed& free,
    const std::function<std::size_t(std::size_t)>& group) const {
  std::vector<double> inside(target_length_);
  std::vector<double> outside(target_length_);
  for (const auto& [i, j, weight] : cells_)
    (i >= source.start && i < source.end ? inside : outside)[j] += weight;
  const double total = std::accumulate(inside.begin(), inside.end(), 0.0);
  const double enough = std::max(0.85 * total, 0.3 * (source.end - source.start));

  Found best{{}, -1};
  for (std::size_t first = within.start; first < std::min(within.end, target_length_); ++first) {
    if (inside[first] == 0 || group(first) == no_group) continue;
    double held = 0;
    double foreign = 0;
    double score = 0;
    for (std::size_t last = first; last < within.end && free(last) && score > hopeless; ++last) {
      held += inside[last];
      foreign += outside[last];
      score = held - foreign_cost * foreign - token_cost * (last + 1 - first);
      if (score > best.score && inside[last] > 0 && group(first) == group(last))
        best = {{first, last + 1}, score, held > std::max(enough, 2 * foreign)};
    }
  }
  return best;
}

Counterparts::Found Counterparts::of_gap(std::size_t source_gap, Extent within,
                                         const Allowed& free) const {
  constexpr double crossing_cost = 0.3;
  std::vector<double> neighbours(target_length_ + 1);
  std::vector<double> crossing_change(target_length_ + 1);
  for (const auto& [i, j, weight] : cells_) {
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
