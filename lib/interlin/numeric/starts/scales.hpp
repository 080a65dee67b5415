#pragma once

#include <vector>

#include "interlin/numeric/series.hpp"

namespace interlin::numeric {

/// Where each column lies and how it varies, so that training is alike in any unit.
struct Scales {
  /// Throws Error if there are no rows, or a column of the model has no value.
  Scales(const Parameters& model, const Series& series);

  std::vector<double> means;
  /// Above 0, even for a constant column.
  std::vector<double> variances;
  /// Far below the variance of any real state, but a limit to what one gains by taking a single
  /// point. They come from the small steps between rows, which outliers and distant states leave
  /// be.
  std::vector<double> floors;
};

}  // namespace interlin::numeric
