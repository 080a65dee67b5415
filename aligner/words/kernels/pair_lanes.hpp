#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "interlin/aligner/side.hpp"
#include "interlin/kernels/band.hpp"

namespace interlin::aligner {

template <class Number>
using ByLane = std::array<Number, kernels::most_lanes>;

/// Sentence pairs side by side, or one alone. In each direction a pair is a walk along the given
/// sentence, with a step for each predicted word. Place 0 is the start of the sentence, and its
/// words follow from 1. To rest is to link to NULL.
struct PairLanes {
  /// The bits of a token, above its class.
  static constexpr std::int32_t class_bits = 0xFF;
  static constexpr std::int32_t punctuation = 1 << 8;
  static constexpr std::int32_t function_word = 1 << 9;

  BySide<ByLane<std::int32_t>> lengths;
  /// These two are rows of the band in which their side is given, with a vector to spare.
  BySide<kernels::AlignedVector<std::int32_t>> tokens;
  BySide<kernels::AlignedVector<float>> null_weights;
  /// The lexicon's PackedWeights, and where each pair's rows begin. A vector may be read past them.
  const void* cells = nullptr;
  ByLane<std::int32_t> first_cells{};

  /// By the side that is given.
  BySide<kernels::Band> bands;
};

}  // namespace interlin::aligner
