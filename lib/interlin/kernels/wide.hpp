#pragma once

#include <cmath>
#include <compare>
#include <cstdint>
#include <limits>

#include "interlin/kernels/linear.hpp"

namespace interlin::kernels {

/// A number that is not negative, with the precision of a double and no practical end to its
/// range. Its value is mantissa · 2^(256 · band), with a mantissa from 2^-128 to below 2^128.
class Wide {
 public:
  static constexpr double band_factor = 0x1p256;
  static constexpr std::int64_t band_of_zero = std::numeric_limits<std::int64_t>::min() / 4;

  Wide() = default;
  /// `value` · 2^(256 · band), for a finite `value`.
  Wide(double value, std::int64_t band = 0) : band_(band), mantissa_(value) {
    if (!(value > 0)) {
      *this = Wide();
      return;
    }
    for (; mantissa_ < 0x1p-128; --band_) mantissa_ *= band_factor;
    for (; mantissa_ >= 0x1p128 && std::isfinite(value); ++band_) mantissa_ /= band_factor;
  }

  double mantissa() const { return mantissa_; }
  std::int64_t band() const { return band_; }

  /// The nearest double, which may be 0 or infinity.
  explicit operator double() const;

  friend Wide operator*(Wide a, Wide b) { return {a.mantissa_ * b.mantissa_, a.band_ + b.band_}; }
  friend Wide operator/(Wide a, Wide b) { return {a.mantissa_ / b.mantissa_, a.band_ - b.band_}; }
  friend Wide operator+(Wide a, Wide b) {
    if (a.band_ == b.band_) return {a.mantissa_ + b.mantissa_, a.band_};
    const Wide high = a.band_ > b.band_ ? a : b;
    const Wide low = a.band_ > b.band_ ? b : a;
    if (high.band_ > low.band_ + 1) return high;
    return {high.mantissa_ + low.mantissa_ / band_factor, high.band_};
  }
  Wide& operator*=(Wide other) { return *this = *this * other; }
  Wide& operator+=(Wide other) { return *this = *this + other; }
  auto operator<=>(const Wide&) const = default;

  /// The natural logarithm.
  friend double log(Wide number) {
    return std::log(number.mantissa_) + static_cast<double>(number.band_) * std::log(band_factor);
  }

 private:
  std::int64_t band_ = band_of_zero;  // First, because it decides comparisons.
  double mantissa_ = 0;
};

/// Only the kernels that take no matrix: hmm::Widened crosses matrices with those for `double`.
template <>
const Linear<Wide>* detail::dispatch_linear();

}  // namespace interlin::kernels
