#include "interlin/numeric/starts/scales.hpp"

#include <algorithm>
#include <cmath>

#include "interlin/containers/quantile.hpp"
#include "interlin/error.hpp"

namespace interlin::numeric {
namespace {

/// One column, gathered in one pass.
class Column {
 public:
  void add(double value, bool keeps_step) {
    if (std::isnan(value)) return;
    if (count_ == 0) first_ = last_ = value;
    ++count_;
    sum_ += value - first_;
    squares_ += (value - first_) * (value - first_);
    if ((keeps_step || steps_.empty()) && value != last_) steps_.push_back(std::abs(value - last_));
    last_ = value;
  }

  bool is_empty() const { return count_ == 0; }
  double mean() const { return first_ + sum_ / count_; }
  double variance() const { return (squares_ - sum_ * sum_ / count_) / count_; }

  /// The step that a tenth of them are below; for a constant column, its size.
  double small_step() const {
    if (steps_.empty()) return first_ == 0 ? 1 : std::abs(first_);
    return quantile(steps_, 0.1);
  }

 private:
  double count_ = 0;
  double first_ = 0;
  double last_ = 0;
  double sum_ = 0;
  double squares_ = 0;
  std::vector<double> steps_;
};

}  // namespace

Scales::Scales(const Parameters& model, const Series& series) {
  if (series.rows() == 0) throw Error("there are no rows to train on");
  const std::size_t stride = series.rows() / 2048 + 1;
  std::vector<Column> columns(series.columns);
  for (std::size_t row = 0; row < series.rows(); ++row) {
    const bool keeps_step = row % stride == 0;
    for (std::size_t index = 0; index < columns.size(); ++index)
      columns[index].add(series.values[row * columns.size() + index], keeps_step);
  }
  for (Column& column : columns) {
    if (column.is_empty())
      throw Error("the column '" + model.columns[means.size()] + "' has no value");
    const double step = std::max(column.small_step(), 1e-100);
    means.push_back(column.mean());
    floors.push_back(1e-3 * step * step);
    variances.push_back(std::max(column.variance(), floors.back()));
  }
}

}  // namespace interlin::numeric
