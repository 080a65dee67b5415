#include "interlin/numeric/emissions/block.hpp"

#include <array>
#include <cmath>
#include <limits>

namespace interlin::numeric {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Unlike std::lgamma, it writes no global variable.
double log_gamma(double value) {
  int sign = 0;
  return lgamma_r(value, &sign);
}

}  // namespace

Block::Block(const Series& series, std::size_t first, std::size_t count)
    : values(by_emitter(
                 std::span(series.values).subspan(first * series.columns, count * series.columns),
                 series.columns)
                 .transpose()) {
  if (!std::isnan(values.sum())) return;
  seen = (!values.array().isNaN()).cast<double>();
  values = values.array().isNaN().select(0, values);
}

Eigen::VectorXd subtract_greatest(Matrix& logs) {
  Eigen::VectorXd greatest = logs.col(0);
  for (Index column = 1; column < logs.cols(); ++column)
    greatest = greatest.cwiseMax(logs.col(column));
  if (greatest.minCoeff() == -infinity) greatest = greatest.array().isInf().select(0, greatest);
  logs.colwise() -= greatest;
  return greatest;
}

Matrix log_powers(const Block& block, const Matrix& bases) {
  const auto is_zero = bases.array() == 0;
  Matrix logs = block.values * Matrix(is_zero.select(0, bases.array().log()));
  if (!is_zero.any()) return logs;
  const Matrix zero_powers = block.values * Matrix(is_zero.cast<double>());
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
