#include "interlin/options/number.hpp"

#include <cmath>
#include <memory>

#include <fast_float/fast_float.h>

namespace interlin {
namespace {

template <class Number>
std::from_chars_result read_fraction(std::string_view text, Number& number) {
  Number found = 0;
  const auto [end, error] =
      fast_float::from_chars(std::to_address(text.begin()), std::to_address(text.end()), found);
  // Old releases of the library round what is out of range to infinity or to zero.
  std::string_view digits = text.substr(0, end - text.data());
  digits = digits.substr(0, digits.find_first_of("eE"));
  if ((std::isinf(found) || found == 0) && digits.find_first_of("123456789") != digits.npos)
    return {end, std::errc::result_out_of_range};
  if (error == std::errc()) number = found;
  return {end, error};
}

}  // namespace

std::from_chars_result read_number(std::string_view text, double& number) {
  return read_fraction(text, number);
}
std::from_chars_result read_number(std::string_view text, float& number) {
  return read_fraction(text, number);
}

}  // namespace interlin
