#include "interlin/discrete/number_text.hpp"

#include <cmath>
#include <cstdint>

#include "interlin/options/number.hpp"

namespace interlin::discrete {

std::string number_text(double number) { return digits_of(number); }

std::string number_text(kernels::Wide number) {
  const auto narrow = static_cast<double>(number);
  if (number == 0 || std::isnormal(narrow)) return number_text(narrow);
  // The logarithm may be so large that one double has no room for its fraction.
  static_assert(kernels::Wide::band_factor == 0x1p256);
  constexpr double log_of_two = 0x1.34413509f79ffp-2;
  constexpr double its_remainder = -2.8037281277851704e-18;
  const double twos = 256.0 * static_cast<double>(number.band());
  const double whole = std::floor(twos * log_of_two);
  const double rest =
      std::fma(twos, log_of_two, -whole) + twos * its_remainder + std::log10(number.mantissa());
  const double exponent = whole + std::floor(rest);
  const double digits = std::round(std::pow(10.0, rest - std::floor(rest) + 9));
  return number_text(digits / 1e9) + "e" + std::to_string(static_cast<std::int64_t>(exponent));
}

}  // namespace interlin::discrete
