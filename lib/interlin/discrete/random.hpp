#pragma once

#include <cstddef>
#include <cstdint>
#include <random>

namespace interlin::discrete {

/// Seeded random numbers that are the same with every standard library.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}
  /// One of many unrelated streams of a seed.
  Random(std::uint64_t seed, std::uint64_t stream) : engine_(seed + stream * 0x9E3779B97F4A7C15) {}

  /// Evenly spread between 0 and 1, and neither.
  double uniform() { return (static_cast<double>(engine_() >> 12) + 0.5) * 0x1p-52; }
  std::size_t below(std::size_t count) { return engine_() % count; }
  /// For the standard's distributions, which do differ among libraries.
  std::mt19937_64& engine() { return engine_; }

 private:
  std::mt19937_64 engine_;
};

}  // namespace interlin::discrete
