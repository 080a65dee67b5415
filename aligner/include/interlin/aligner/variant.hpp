#pragma once

#include <cstdint>

namespace interlin::aligner {

/// The numbers are written to model files, and never change.
enum class Variant : std::uint8_t {
  /// IBM Model 1: word order plays no part.
  ibm1 = 0,
  /// Vogel's HMM with NULL states, each direction on its own.
  vogel = 1,
  /// The HMM with both directions trained to agree, and every refinement.
  best = 2,
};

}  // namespace interlin::aligner
