#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "interlin/classifier/feature.hpp"

namespace interlin::segment {

using classifier::conjoin;
using classifier::Feature;
using classifier::feature_of;
using classifier::operator""_f;

/// What a word mainly consists of.
enum class WordKind : std::uint8_t { lower, capitalised, upper, number, punctuation, symbol };

struct Shape {
  WordKind kind = WordKind::punctuation;
  /// The runs of character classes: "Anti-war" has the pattern of "Xx-x".
  Feature pattern = 0;
};

Shape shape_of(std::string_view form);
inline bool has_letters(const Shape& shape) { return shape.kind < WordKind::number; }

/// A word as models store it: in NFC, and with typographic apostrophes made plain.
std::string canonical(std::string_view form);

/// What all of a word's upper- and lower-case spellings share.
std::string key_of(std::string_view form);

}  // namespace interlin::segment
