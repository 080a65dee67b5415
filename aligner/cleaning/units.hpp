#pragma once

#include <string_view>
#include <vector>

// What the word after a number says of it. `rest` is all the text that follows the number.

namespace interlin::aligner {

/// Whatever the word may multiply by in some language, or else 1: "million", "万", "km", "%",
/// "hours".
std::vector<double> scales_named_by(std::string_view rest);

/// Whether the number is an hour of the day.
bool names_time(std::string_view rest);

/// Whether `value` is in a unit of the English-speaking world, and about `metric` in a metric one.
bool is_converted(double value, std::string_view rest, double metric, std::string_view its_rest);

}  // namespace interlin::aligner
