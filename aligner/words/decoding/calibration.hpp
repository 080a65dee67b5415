#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

// Posteriors are surer than they should be. These give the share of such links that people accept,
// as counted on all the gold sets with equal weight.

namespace interlin::aligner {

/// For the mean of a link's two posteriors. It rises with the mean, and is a half at a half. The
/// posteriors of a pair that `is_encoded` are surer still.
inline float calibrated(float mean, bool is_encoded) {
  struct Knot {
    float mean;
    float plain;
    float encoded;
  };
  static constexpr std::array<Knot, 11> knots{{{0, 0, 0},
                                               {0.07F, 0.18F, 0.18F},
                                               {0.47F, 0.36F, 0.36F},
                                               {0.5F, 0.5F, 0.5F},
                                               {0.52F, 0.53F, 0.53F},
                                               {0.75F, 0.62F, 0.61F},
                                               {0.94F, 0.8F, 0.65F},
                                               {0.985F, 0.87F, 0.72F},
                                               {0.998F, 0.93F, 0.83F},
                                               {0.9998F, 0.96F, 0.92F},
                                               {1, 1, 0.99F}}};
  std::size_t above = 1;
  for (std::size_t knot = 1; knot + 1 < knots.size(); ++knot)
    above += knots[knot].mean < mean ? 1 : 0;
  const Knot low = knots[above - 1];
  const Knot high = knots[above];
  const float share = std::min(1.0F, (mean - low.mean) / (high.mean - low.mean));
  const auto probability = is_encoded ? &Knot::encoded : &Knot::plain;
  return low.*probability + share * (high.*probability - low.*probability);
}

/// The same for a link, with a mean below a half, that gives a word the partner of its neighbour.
constexpr float calibrated_extension(float mean) { return mean + 0.25F; }

/// For a phrase opener that follows a link of this probability.
constexpr float calibrated_attachment(float followed) { return 0.65F * followed; }

}  // namespace interlin::aligner
