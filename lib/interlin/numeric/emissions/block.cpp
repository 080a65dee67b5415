#include "interlin/numeric/emissions/block.hpp"

#include <array>
#include <cmath>
#include <limits>

#include "interlin/kernels/columns.hpp"
#include "interlin/kernels/linear.hpp"
#include "interlin/system/system.hpp"

namespace interlin::numeric {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

using system::log_gamma;

}  // namespace

Block::Block(const Series& series, std::size_t first, std::size_t count)
    : values(count, series.columns) {
  kernels::transpose(&series.values[first * series.columns], count, series.columns, values.data());
  if (!std::isnan(values.sum())) return;
  seen = (!values.array().isNaN()).cast<double>();
  values = values.array().isNaN().select(0, values);
}

Matrix product(const Matrix& left, const Matrix& right) {
  Matrix result(left.rows(), right.cols());
  const kernels::MatrixView<double> columns{left.data(), static_cast<std::size_t>(left.cols()),
                                            static_cast<std::size_t>(left.rows())};
  for (Index column = 0; column < right.cols(); ++column)
    kernels::linear<double>()->product(right.col(column).data(), columns,
                                       result.col(column).data());
  return result;
}

Eigen::VectorXd subtract_greatest(Matrix& logs) {
  Eigen::VectorXd greatest(logs.rows());
  kernels::subtract_greatest(logs.data(), logs.rows(), logs.cols(), greatest.data());
  return greatest;
}

Matrix log_powers(const Block& block, const Matrix& bases) {
  const auto is_zero = bases.array() == 0;
  Matrix logs = product(block.values, is_zero.select(0, bases.array().log()));
  if (!is_zero.any()) return logs;
  const Matrix zero_powers = product(block.values, is_zero.cast<double>());
  return (zero_powers.array() > 0).select(-infinity, logs);
}

double log_factorial(double count) {
  static const auto small = [] {
    std::array<double, 1024> logs{};
    for (std::size_t each = 0; each < logs.size(); ++each) logs[each] = log_gamma(each + 1.0);
    return logs;
  }();
  return count < small.size() ? small[static_cast<std::size_t>(count)] : log_gamma(count + 1);
}

Eigen::VectorXd log_factorials(const Block& block) {
  return block.values.unaryExpr(&log_factorial).rowwise().sum();
}

}  // namespace interlin::numeric
