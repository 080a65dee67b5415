#pragma once

#include <cstdint>

#include "interlin/options/names.hpp"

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

inline const Names<Variant> variant_names = {
    {"ibm1", Variant::ibm1}, {"vogel", Variant::vogel}, {"best", Variant::best}};

}  // namespace interlin::aligner
