#include "interlin/numeric/starts/starts.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "interlin/numeric/emissions/emissions.hpp"
#include "interlin/numeric/passes/smoothing.hpp"
#include "interlin/numeric/starts/guesses.hpp"

namespace interlin::numeric {
namespace {

bool has_zero(const std::vector<double>& table) { return std::ranges::count(table, 0.0) > 0; }

/// In an order that does not depend on the one that they came in.
std::vector<std::span<const double>> sorted_sequences(const Series& series) {
  std::vector<std::span<const double>> sequences;
  std::span<const double> rest = series.values;
  for (const std::size_t length : series.sequence_lengths()) {
    sequences.push_back(rest.first(length * series.columns));
    rest = rest.subspan(length * series.columns);
  }
  const auto rank = [](double value) { return std::isnan(value) ? -2 * max_magnitude : value; };
  std::ranges::sort(sequences, [&](auto first, auto second) {
    return std::ranges::lexicographical_compare(first, second, {}, rank, rank);
  });
  return sequences;
}

/// Evenly spread windows. A model with zeros needs whole sequences, since it cannot start anywhere.
Series sample_of(const Series& series, const Parameters& model) {
  const std::size_t stride =
      std::max<std::size_t>(series.rows() / std::max<std::size_t>(5000, 300 * model.emitters()), 1);
  const bool keeps_whole = stride == 1 || has_zero(model.initial) || has_zero(model.transition);
  const std::size_t window_values = keeps_whole ? series.values.size() : 100 * series.columns;
  Series sample{series.columns};
  for (std::size_t window = 0; std::span<const double> rest : sorted_sequences(series)) {
    for (; !rest.empty(); ++window) {
      const auto values = rest.first(std::min(window_values, rest.size()));
      rest = rest.subspan(values.size());
      if (window % stride != 0) continue;
      sample.values.insert(sample.values.end(), values.begin(), values.end());
      sample.lengths.push_back(values.size() / series.columns);
    }
  }
  return sample;
}

/// What every emitter would have if all were alike.
std::vector<double> overall_means(const Parameters& model, const Scales& scales) {
  std::vector<double> means = scales.means;
  if (model.emission != Emission::multinomial) return means;
  const double sum = std::accumulate(means.begin(), means.end(), 0.0);
  for (double& mean : means) mean = sum > 0 ? mean / sum : 1.0 / means.size();
  return means;
}

std::vector<double> overall_covariance(const Parameters& model, const Scales& scales) {
  const std::vector<double>& variances = scales.variances;
  const std::size_t columns = variances.size();
  if (model.covariance == Covariance::spherical)
    return {std::accumulate(variances.begin(), variances.end(), 0.0) / columns};
  if (!model.has_matrices()) return variances;
  std::vector<double> matrix(columns * columns);
  for (std::size_t column = 0; column < columns; ++column)
    matrix[column * (columns + 1)] = variances[column];
  return matrix;
}

std::vector<double> transitions_between(std::span<const std::ptrdiff_t> emitters,
                                        const Parameters& model) {
  const std::size_t states = model.states.size();
  std::vector<double> counts(states * states, 1 + 0.1 * emitters.size() / (states * states));
  for (std::size_t row = 1; row < emitters.size(); ++row)
    ++counts[emitters[row - 1] / model.components * states + emitters[row] / model.components];
  std::vector<double> shares(counts.size());
  estimate_shares(std::move(counts), states, {}, shares);
  return shares;
}

}  // namespace

Parameters filled(Parameters model, const Scales& scales) {
  for (const Table& table : tables_of(model)) {
    std::vector<double>& values = model.*table.values;
    if (!values.empty()) continue;
    std::vector<double> pattern{1.0 / table.shape.back()};
    if (&values == &model.means) pattern = overall_means(model, scales);
    if (&values == &model.covariances) pattern = overall_covariance(model, scales);
    while (values.size() < table.size())
      values.insert(values.end(), pattern.begin(), pattern.end());
  }
  return model;
}

Starts::Starts(const Parameters& given, const Series& series, const Scales& scales,
               const EstimationOptions& options, std::uint64_t seed)
    : given_(given),
      scales_(scales),
      options_(options),
      seed_(seed),
      sample_(sample_of(series, given)),
      filled_(filled(given, scales)) {}

Model Starts::draw(std::size_t number) const {
  const Model plain(filled_);
  const std::vector<std::ptrdiff_t> guesses =
      guess_emitters(filled_, sample_, scales_, seed_, number);
  // Each emitter also gets one row's worth of all rows, so that none is empty or a single point.
  const std::size_t emitters = filled_.emitters();
  std::vector<double> posteriors(guesses.size() * emitters, 1.0 / guesses.size());
  for (std::size_t row = 0; row < guesses.size(); ++row)
    ++posteriors[row * emitters + guesses[row]];
  std::vector<double> counts(plain.emissions().count_size());
  const auto components =
      filled_.emission == Emission::mixture ? gaussian_emissions(filled_) : nullptr;
  count_emissions(components ? *components : plain.emissions(), sample_, 0, emitters, posteriors,
                  counts);

  // The first start, which may be the only one, keeps the broad variances of all the data.
  Parameters drawn = filled_;
  const EstimationOptions options{.shares = {.fix_emission = !given_.weights.empty()},
                                  .fix_means = options_.fix_means && !given_.means.empty(),
                                  .fix_covariances = number == 0 || !given_.covariances.empty(),
                                  .variance_floors = options_.variance_floors};
  plain.emissions().estimate(counts, options, drawn);
  if (given_.transition.empty()) drawn.transition = transitions_between(guesses, drawn);
  return Model(std::move(drawn));
}

Model Starts::widened(const Model& model) const {
  Parameters parameters = model.parameters();
  const auto blend = [&](auto table) {
    for (std::size_t index = 0; index < (parameters.*table).size(); ++index)
      (parameters.*table)[index] += 1e-4 * ((filled_.*table)[index] - (parameters.*table)[index]);
  };
  blend(&Parameters::initial);
  blend(&Parameters::transition);
  if (!parameters.is_normal()) blend(&Parameters::means);
  return Model(std::move(parameters));
}

}  // namespace interlin::numeric
