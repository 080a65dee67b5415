#pragma once

#include <string_view>
#include <vector>

// What the word after a number says of it. `rest` is all the text that follows the number.

namespace interlin::aligner {

/// 1, and whatever the word may multiply by in some language: "million", "万", "km", "%", "hours".
std::vector<double> scales_named_by(std::string_view rest);

/// Whether the number is an hour of the day.
bool names_time(std::string_view rest);

/// Whether `value` is in a unit of the English-speaking world, and about `metric` in a metric one.
bool is_converted(double value, std::string_view rest, double metric);

}  // namespace interlin::aligner
