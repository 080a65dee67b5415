#include "aligner/sentences/model/lengths.hpp"

#include <algorithm>

namespace interlin::aligner::beads {
namespace {

/// What the values so far weigh, in beads.
constexpr double ratio_beads = 10;
constexpr double variance_beads = 30;
constexpr double least_variance = 0.5;

}  // namespace

void Lengths::adapt(const Texts& texts, std::span<const Bead> beads) {
  const auto scaled = [&](const Bead& bead, Side side) {
    return scale(side) * texts[side].length(bead.start[side], bead.shape[side]);
  };
  const double prior_variance = variance;
  BySide<double> totals;
  for (const Bead& bead : beads) {
    for (const Side side : both_sides) totals[side] += scaled(bead, side);
  }
  if (beads.empty()) return;
  ratio *= std::pow(totals.target / totals.source, beads.size() / (beads.size() + ratio_beads));

  for (int round = 0; round < 3; ++round) {
    double squares = variance_beads * prior_variance;
    for (const Bead& bead : beads) {
      const double source = scaled(bead, Side::source);
      const double target = scaled(bead, Side::target);
      const double square = (source - target) * (source - target) / spread(source, target);
      squares += square * 6 / (5 + square / variance);
    }
    variance = std::max<double>(least_variance, squares / (beads.size() + variance_beads));
  }
}

UsualLength::UsualLength(const Text& text) : mean_(text.length(0, text.size()) / text.size()) {
  constexpr double prior_sentences = 10;
  constexpr double usual_shape = 2;
  double squares = prior_sentences / usual_shape;
  for (std::uint32_t sentence = 0; sentence < text.size(); ++sentence) {
    squares += std::pow(text.length(sentence) / mean_ - 1, 2);
  }
  shape_ = std::clamp((text.size() + prior_sentences) / squares, 1.0, 4.0);
  for (std::uint32_t count = 1; count < largest_bead; ++count) {
    log_gammas_[count] = std::log(std::tgamma(count * shape_));
  }
}

double UsualLength::density(double length, std::uint32_t count) const {
  const double units = length * shape_ / mean_;
  const double gamma = std::exp(count * shape_ * std::log(units) - units - log_gammas_[count]);
  // The floor keeps a freak length from being paired at any price.
  return (gamma + 1e-3) / length;
}

}  // namespace interlin::aligner::beads
