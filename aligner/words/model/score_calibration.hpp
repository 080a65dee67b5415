#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "interlin/aligner/side.hpp"

namespace interlin::aligner {

/// What a corpus's own pairs say a translation looks like, so that a score means the same on every
/// corpus. The defaults, for a model that has measured nothing, reject only what is plainly noise.
struct ScoreCalibration {
  /// The support under which a long pair is noise. 0 if support tells nothing.
  float borderline = 0.1F;
  /// The median `length_ratio`, and its spread in a pair of one token a side.
  float usual_ratio = 0;
  float ratio_spread = 1;
};

inline float length_ratio(const BySide<std::size_t>& lengths) {
  return std::log((lengths.target + 1.0F) / (lengths.source + 1.0F));
}

/// How many times less that ratio varies in a pair of this length.
inline float steadiness(const BySide<std::size_t>& lengths) {
  return std::sqrt(
      std::sqrt(static_cast<float>(std::max<std::size_t>({lengths.source, lengths.target, 1}))));
}

}  // namespace interlin::aligner
