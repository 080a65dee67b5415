#pragma once

#include <cmath>
#include <span>

#include "aligner/sentences/model/bead.hpp"
#include "aligner/sentences/model/text.hpp"

namespace interlin::aligner::beads {

/// How the lengths of a bead's sides go together: once scaled, they differ by Student's t with five
/// degrees of freedom.
struct Lengths {
  /// The target's characters for one of the source.
  double ratio = 1;
  /// For each character of the bead.
  double variance = 4;

  /// What brings a side's lengths to those of the wordier side.
  double scale(Side side) const { return std::max(1.0, side == Side::source ? ratio : 1 / ratio); }

  /// The density of the difference between two scaled lengths.
  float density(float source, float target) const {
    const float width = static_cast<float>(variance) * spread(source, target);
    const float inverse = 1 / (width + (source - target) * (source - target) * 0.2F);
    const float tail = width * inverse;
    return 0.3796F * tail * tail * inverse * std::sqrt(width);
  }

  /// Moves towards what `beads` show, as far as they outnumber a few.
  void adapt(const Texts& texts, std::span<const Bead> beads);

 private:
  static float spread(float source, float target) { return (source + target) / 2 + 20; }
};

/// How long a text's sentences are, whatever they translate: a gamma distribution.
class UsualLength {
 public:
  explicit UsualLength(const Text& text);

  double mean() const { return mean_; }
  /// The density of `length` for `count` sentences together.
  double density(double length, std::uint32_t count) const;

 private:
  double mean_;
  double shape_;
  std::array<double, largest_bead> log_gammas_{};
};

}  // namespace interlin::aligner::beads
