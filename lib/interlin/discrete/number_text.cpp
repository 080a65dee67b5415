#include "interlin/discrete/number_text.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>

namespace interlin::discrete {

std::string number_text(double number) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr};
}

std::string number_text(kernels::Wide number) {
  const auto narrow = static_cast<double>(number);
  if (number == 0 || std::isnormal(narrow)) return number_text(narrow);
  const long double logarithm = std::log10(static_cast<long double>(number.mantissa())) +
                                number.band() * std::log10(1.0L * kernels::Wide::band_factor);
  const long double exponent = std::floor(logarithm);
  const auto digits = static_cast<double>(std::round(std::pow(10.0L, logarithm - exponent + 9)));
  return number_text(digits / 1e9) + "e" + std::to_string(static_cast<std::int64_t>(exponent));
}

}  // namespace interlin::discrete
