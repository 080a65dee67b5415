#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>

namespace interlin {

/// Reads the number that `text` starts with, as `std::from_chars` does, which not every standard
/// library has for fractions.
std::from_chars_result read_number(std::string_view text, double& number);
std::from_chars_result read_number(std::string_view text, float& number);
std::from_chars_result read_number(std::string_view text, std::integral auto& number) {
  return std::from_chars(text.data(), text.data() + text.size(), number);
}

/// The number that `text` is, with nothing before or after it.
template <class Number>
std::optional<Number> number_in(std::string_view text) {
  Number number{};
  const auto [end, error] = read_number(text, number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

/// The shortest text that reads back as this number.
template <class Number>
std::string digits_of(Number number) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

}  // namespace interlin
