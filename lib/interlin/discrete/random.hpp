#pragma once

#include <cstdint>
#include <random>

namespace interlin::discrete {

/// Seeded random numbers that are the same with every standard library.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// Evenly spread between 0 and 1, and neither.
  double uniform() { return (static_cast<double>(engine_() >> 12) + 0.5) * 0x1p-52; }

 private:
  std::mt19937_64 engine_;
};

}  // namespace interlin::discrete
