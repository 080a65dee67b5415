#include "interlin/numeric/series.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <string>

#include "interlin/discrete/number_text.hpp"
#include "interlin/discrete/sequence.hpp"

namespace interlin::numeric {
namespace {

using discrete::number_text;

/// What is wrong with a row, or nothing.
std::string fault_of(const Parameters& model, std::span<const double> row) {
  double sum = 0;
  const Support support = model.kind().support;
  bool is_whole = true;
  for (const double value : row) {
    is_whole = is_whole && !std::isnan(value);
    if (std::isnan(value)) continue;
    if (std::abs(value) > max_magnitude)
      return "holds " + number_text(value) + "; the limit is 1e100";
    if (support == Support::counts && (value < 0 || value != std::floor(value)))
      return "holds " + number_text(value) + "; a count is a whole number from 0 up";
    sum += value;
  }
  const double trials = model.trials;
  if (trials == 0 || is_whole || sum <= trials) return {};
  return "has gaps and adds up to " + number_text(sum) + ", but the model has " +
         number_text(trials) + " trials";
}

}  // namespace

void check_series(const Parameters& model, const Series& series) {
  if (series.columns != model.columns.size() || series.values.size() % series.columns != 0) {
    throw Error("the data have " + std::to_string(series.columns) + " columns, but the model has " +
                std::to_string(model.columns.size()));
  }
  const std::vector<std::size_t> lengths = series.sequence_lengths();
  if (const std::size_t sum = std::reduce(lengths.begin(), lengths.end()); sum != series.rows()) {
    throw Error("the lengths sum to " + std::to_string(sum) + ", but there are " +
                std::to_string(series.rows()) + " rows");
  }
  const auto is_large = [](double value) { return std::abs(value) > max_magnitude; };
  if (model.is_normal() && std::ranges::none_of(series.values, is_large)) return;
  const double* row = series.values.data();
  for (std::size_t sequence = 0; sequence < lengths.size(); ++sequence) {
    for (std::size_t step = 0; step < lengths[sequence]; ++step, row += series.columns) {
      const std::string fault = fault_of(model, {row, series.columns});
      if (!fault.empty())
        throw discrete::BadSequence(sequence, "step " + std::to_string(step + 1) + " " + fault);
    }
  }
}

}  // namespace interlin::numeric
