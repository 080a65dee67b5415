#include <cmath>
#include <numbers>
#include <random>

#include "interlin/numeric/passes/trellis.hpp"
#include "interlin/numeric/training.hpp"
#include "tests/support/conformance.hpp"

namespace interlin::numeric {
namespace {

using Row = std::span<const double>;

/// Two states and two columns.
std::vector<Parameters> small_models() {
  const Parameters chain{.states = {"a", "b"},
                         .columns = {"x", "y"},
                         .initial = {0.3, 0.7},
                         .transition = {0.8, 0.2, 0.4, 0.6}};
  const auto with = [&](Emission emission, Covariance covariance, std::vector<double> means,
                        std::vector<double> covariances = {}) {
    Parameters model = chain;
    model.emission = emission;
    model.covariance = covariance;
    model.means = std::move(means);
    model.covariances = std::move(covariances);
    return model;
  };
  using enum Emission;
  using enum Covariance;
  std::vector<Parameters> models{
      with(gaussian, diagonal, {0, 1, 3, 2}, {1, 2, 0.5, 3}),
      with(gaussian, spherical, {0, 1, 3, 2}, {1, 2}),
      with(gaussian, full, {0, 1, 3, 2}, {1, 0.5, 0.5, 2, 2, -1, -1, 1}),
      with(gaussian, tied, {0, 1, 3, 2}, {1, 0.5, 0.5, 2}),
      with(poisson, diagonal, {1, 4, 2.5, 0.5}),
      with(multinomial, diagonal, {0.2, 0.8, 0.6, 0.4}),
      with(mixture, tied, {0, 1, 4, 4, 3, 2, -1, 0}, {1, 0.5, 0.5, 2, 2, -1, -1, 1})};
  models[5].trials = 5;
  models[6].components = 2;
  models[6].weights = {0.1, 0.9, 0.5, 0.5};
  return models;
}

double normal(double deviation, double variance) {
  if (std::isnan(deviation)) return 1;
  return std::exp(-deviation * deviation / (2 * variance)) /
         std::sqrt(2 * std::numbers::pi * variance);
}

/// From the textbook: p(x) · p(y | x).
double gaussian_density(const Parameters& model, std::size_t emitter, Row row) {
  const double x = row[0] - model.means[2 * emitter];
  const double y = row[1] - model.means[2 * emitter + 1];
  const std::vector<double>& all = model.covariances;
  if (model.covariance == Covariance::spherical)
    return normal(x, all[emitter]) * normal(y, all[emitter]);
  if (model.covariance == Covariance::diagonal)
    return normal(x, all[2 * emitter]) * normal(y, all[2 * emitter + 1]);
  const double* matrix = &all[4 * (model.covariance == Covariance::full ? emitter : emitter / 2)];
  if (std::isnan(x)) return normal(y, matrix[3]);
  const double slope = matrix[1] / matrix[0];
  return normal(x, matrix[0]) * normal(y - slope * x, matrix[3] - slope * matrix[1]);
}

double density(const Parameters& model, std::size_t state, Row row) {
  if (model.emission == Emission::gaussian) return gaussian_density(model, state, row);
  if (model.emission == Emission::mixture) {
    return model.weights[2 * state] * gaussian_density(model, 2 * state, row) +
           model.weights[2 * state + 1] * gaussian_density(model, 2 * state + 1, row);
  }
  const bool is_poisson = model.emission == Emission::poisson;
  if (std::isnan(row[0]) && std::isnan(row[1])) return 1;
  double product = is_poisson ? 1 : std::tgamma(model.trials + 1);
  for (const std::size_t column : {0, 1}) {
    if (is_poisson && std::isnan(row[column])) continue;
    const double count = std::isnan(row[column]) ? model.trials - row[1 - column] : row[column];
    const double mean = model.means[2 * state + column];
    product *= std::pow(mean, count) / std::tgamma(count + 1) * (is_poisson ? std::exp(-mean) : 1);
  }
  return product;
}

Series with_gaps(Series series, std::uint32_t seed) {
  std::mt19937 dice(seed);
  for (double& value : series.values) value = dice() % 4 == 0 ? NAN : value;
  return series;
}

TEST_CASE("every kind of emission conforms, with and without gaps") {
  for (std::uint32_t seed = 0; seed < 4; ++seed) {
    for (const Parameters& parameters : small_models()) {
      const Model model(parameters);
      const Series whole = sample(model, 5, seed).series;
      const Series series = seed == 0 ? whole : with_gaps(whole, seed);
      const Stretch stretch{0, 5};
      Densities densities;
      densities.compute(model, series, {&stretch, 1});
      testing::check_conformance(
          Trellis(model, densities, stretch), [&](const testing::Path& path) {
            double weight = parameters.initial[path[0]] / std::exp(densities.log_divisor(stretch));
            for (std::size_t step = 0; step < path.size(); ++step) {
              if (step > 0) weight *= parameters.transition[2 * path[step - 1] + path[step]];
              weight *= density(parameters, path[step], Row(series.values).subspan(2 * step, 2));
            }
            return weight;
          });
    }
  }
}

TEST_CASE("training through gaps never lowers the likelihood, and passes that of the truth") {
  for (Parameters parameters : small_models()) {
    const Model truth(parameters);
    const Series series = with_gaps(sample(truth, 600, 1).series, 2);
    testing::check_never_falls(train(parameters, series, {.iterations = 15}).history, 1e-12);
    for (const Table& table : tables_of(parameters)) (parameters.*table.values).clear();
    CHECK(train(parameters, series, {.iterations = 200, .tolerance = 1e-6}).fit.log_likelihood >
          evaluate(truth, series).log_likelihood);
  }
}

TEST_CASE("a long sequence in pieces gives what it gives whole, on any number of threads") {
  // The second chain has too long a memory for any window.
  for (const auto& [leave, distance] : {std::pair(0.1, 1.0), std::pair(1e-9, 0.001)}) {
    const Parameters parameters{.states = {"a", "b"},
                                .columns = {"x"},
                                .initial = {0.9, 0.1},
                                .transition = {1 - leave, leave, leave, 1 - leave},
                                .means = {0, distance},
                                .covariances = {1, 1}};
    const Model model(parameters);
    const Series series = sample(model, 40'000, 1).series;
    const Stretch stretch{0, series.rows()};
    Densities densities;
    densities.compute(model, series, {&stretch, 1});
    hmm::Workspace<double> whole;
    const double likelihood =
        hmm::posteriors(Trellis(model, densities, stretch), whole) + densities.log_divisor(stretch);

    CHECK(evaluate(model, series).log_likelihood == testing::close_to<double>(likelihood));
    const std::vector<double> gamma = posteriors(model, series);
    double worst = 0;
    for (std::size_t row = 0; row < series.rows(); ++row)
      worst = std::max(worst, std::abs(gamma[2 * row] - whole.table[row][0]));
    CHECK(worst < 1e-10);
    const auto trained_on = [&](int threads) {
      return train(parameters, series, {.iterations = 2}, {.threads = threads});
    };
    CHECK(trained_on(1).history.front() == testing::close_to<double>(likelihood));
    CHECK(trained_on(1).model.parameters() == trained_on(3).model.parameters());
  }
}

TEST_CASE("a state that is forced takes a row, however far from it that lies") {
  const Model model({.states = {"first", "then"},
                     .columns = {"x"},
                     .initial = {1, 0},
                     .transition = {0, 1, 0, 1},
                     .means = {1000, 0},
                     .covariances = {1, 1}});
  const Series series{1, {0, 1000}};
  const double expected = -1e6 - std::log(2 * std::numbers::pi);
  CHECK(evaluate(model, series).log_likelihood == testing::close_to<double>(expected));
  CHECK(viterbi(model, series)[0].log_weight == testing::close_to<double>(expected));
  CHECK(posterior_paths(model, series)[0].log_weight == testing::close_to<double>(expected));
  CHECK(posteriors(model, series) == std::vector<double>{1, 0, 0, 1});
}

}  // namespace
}  // namespace interlin::numeric
