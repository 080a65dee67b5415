#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

namespace interlin::classifier {

/// The hash of a fact about a position, such as "the word ends in -ing".
///
/// Saved weights are addressed by these hashes. A change to them, or to the facts that a model
/// looks at, needs a new model format version.
using Feature = std::uint32_t;

/// The feature that holds where all of `facts` do. Their order matters.
template <class... Facts>
constexpr Feature conjoin(Feature first, Facts... facts) {
  constexpr std::uint32_t golden_ratio = 0x9E3779B1;
  constexpr int rotation = 15;
  ((first = std::rotl(first * golden_ratio, rotation) * golden_ratio + static_cast<Feature>(facts)),
   ...);
  return first;
}

/// The feature that a piece of text stands for (FNV-1a).
constexpr Feature feature_of(std::string_view text) {
  constexpr std::uint32_t basis = 2166136261;
  constexpr std::uint32_t prime = 16777619;
  Feature hash = basis;
  for (const char byte : text) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * prime;
  }
  return hash;
}

/// Names a feature template, as in `conjoin("suffix"_f, suffix)`.
consteval Feature operator""_f(const char* name, std::size_t size) {
  return feature_of({name, size});
}

}  // namespace interlin::classifier
