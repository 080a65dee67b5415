#pragma once

#include <cstddef>
#include <vector>

#include "interlin/numeric/parameters.hpp"

namespace interlin::numeric {

/// The greatest size of a value, so that its square leaves room.
inline constexpr double max_magnitude = 1e100;

/// Sequences of rows, end to end.
struct Series {
  std::size_t columns = 1;
  /// [row][column]. NaN is a value that is missing, and is integrated out.
  std::vector<double> values = {};
  /// The rows of each sequence. Empty: all are one.
  std::vector<std::size_t> lengths = {};

  std::size_t rows() const { return values.size() / columns; }
  std::vector<std::size_t> sequence_lengths() const {
    return lengths.empty() ? std::vector{rows()} : lengths;
  }
};

/// Throws Error unless the series has the model's columns, and values that such a model can emit.
/// That is a discrete::BadSequence if a value is at fault.
void check_series(const Parameters& model, const Series& series);

}  // namespace interlin::numeric
