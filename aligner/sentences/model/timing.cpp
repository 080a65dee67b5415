#include "aligner/sentences/model/timing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "interlin/containers/quantile.hpp"

namespace interlin::aligner::beads {
namespace {

/// The matches on each side of a sentence that give its delay.
constexpr std::size_t reach = 7;
constexpr double least_spread = 0.1;
/// The share of the beads whose times say nothing.
constexpr double untimed_share = 0.05;

float median(std::vector<float> values) { return quantile(std::move(values), 0.5); }

}  // namespace

Timing::Timing(const Texts& texts, std::span<const Corner> matches) {
  const auto source = texts.source.times();
  const auto target = texts.target.times();
  if (source.size() < 2 || target.size() < 2) return;
  delays_.resize(source.size());
  std::vector<float> steps;
  for (std::size_t next = 1; next < source.size(); ++next) {
    steps.push_back(source[next].end - source[next - 1].end);
  }
  seconds_per_sentence_ = std::max(median(steps), 1.0F);
  if (matches.size() < reach) return;

  std::vector<float> seen;
  for (const Corner match : matches) {
    seen.push_back(target[match.target].start - source[match.source].start);
  }
  for (std::size_t sentence = 0, near = 0; sentence < source.size(); ++sentence) {
    while (near + 1 < matches.size() && matches[near].source < sentence) ++near;
    delays_[sentence] = median({seen.begin() + (near - std::min(near, reach)),
                                seen.begin() + std::min(near + reach + 1, seen.size())});
  }
  for (std::size_t index = 0; index < seen.size(); ++index) {
    seen[index] = std::abs(seen[index] - delays_[matches[index].source]);
  }
  spread_ = least_spread + median(seen);
}

double Timing::ending(const Texts& texts, Corner corner) const {
  if (delays_.empty()) return 1;
  const double error = (texts.target.times()[corner.target - 1].end -
                        texts.source.times()[corner.source - 1].end - delays_[corner.source - 1]) /
                       spread_;
  const double cauchy = 1 / (std::numbers::pi * spread_ * (1 + error * error));
  return untimed_share + (1 - untimed_share) * cauchy * seconds_per_sentence_;
}

}  // namespace interlin::aligner::beads
