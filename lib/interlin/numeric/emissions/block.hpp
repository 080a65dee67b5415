#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <span>

#include "interlin/numeric/series.hpp"

namespace interlin::numeric {

using Eigen::Index;
/// Its columns lie one after another, so that operations on them use vector instructions.
using Matrix = Eigen::MatrixXd;

/// Some rows of a series.
struct Block {
  /// No power of two, or its columns would compete for the same places in the cache.
  static constexpr std::size_t usual_rows = 240;

  Block(const Series& series, std::size_t first, std::size_t count);

  Index rows() const { return values.rows(); }
  Index columns() const { return values.cols(); }
  bool is_whole() const { return seen.size() == 0; }

  /// An array that has a number for each row of this block in each of its columns.
  Eigen::Map<Matrix> table(std::span<double> numbers) const {
    return {numbers.data(), rows(), std::ssize(numbers) / rows()};
  }
  Eigen::Map<const Matrix> table(std::span<const double> numbers) const {
    return {numbers.data(), rows(), std::ssize(numbers) / rows()};
  }

  /// 0 where a value is missing.
  Matrix values;
  /// 1 where it is not, and 0 where it is. Empty if none is missing.
  Matrix seen;
};

/// A flat table of parameters or counts, with each of its rows as a column.
inline Eigen::Map<const Matrix> by_emitter(std::span<const double> table, Index width) {
  return {table.data(), width, std::ssize(table) / width};
}

inline std::span<double> span_of(Matrix& matrix) {
  return {matrix.data(), static_cast<std::size_t>(matrix.size())};
}

/// left · right, on the vector kernels. It suits a `left` with many rows.
Matrix product(const Matrix& left, const Matrix& right);

/// Takes each row's greatest from its `logs`, and returns those. Where all are -∞, that is 0.
Eigen::VectorXd subtract_greatest(Matrix& logs);

/// For each row and each column of `bases`: Σ value · log(base), where 0 · log(0) is 0.
Matrix log_powers(const Block& block, const Matrix& bases);

double log_factorial(double count);
/// Σ log(value!) for each row.
Eigen::VectorXd log_factorials(const Block& block);

}  // namespace interlin::numeric
