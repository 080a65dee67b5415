#include "interlin/numeric/emissions/gaussian.hpp"

#include <vector>

namespace interlin::numeric {

Gaussians::Gaussians(const Parameters& model)
    : means_(by_emitter(model.means, model.columns.size())),
      covariance_(model.covariance),
      squares_(means_.rows() * (model.has_matrices() ? means_.rows() : 1)),
      emitters_per_matrix_(covariance_ == Covariance::tied
                               ? means_.cols() * squares_ / std::ssize(model.covariances)
                               : 1) {}

Gaussians::Moments Gaussians::moments_of(Index emitter, std::span<double> counts) const {
  const Index columns = means_.rows();
  double* first = &counts[emitter * stride()];
  return {*first,
          {first + 1, columns},
          {first + 1 + columns, columns},
          {first + 1 + 2 * columns, columns, squares_ / columns}};
}

std::size_t Gaussians::covariance_index(Index emitter, Index square) const {
  return covariance_ == Covariance::spherical ? emitter
                                              : emitter / emitters_per_matrix_ * squares_ + square;
}

void Gaussians::estimate(std::span<const double> counts, const EstimationOptions& options,
                         Parameters& model) const {
  const Index columns = means_.rows();
  std::vector<double> all(counts.begin(), counts.end());
  std::vector<double> scatter(model.covariances.size());
  std::vector<double> times(scatter.size());
  Eigen::VectorXd shift(columns);
  Eigen::VectorXd from_prior(columns);
  for (Index emitter = 0; emitter < means_.cols(); ++emitter) {
    const Moments moments = moments_of(emitter, all);
    const auto weight = [&](Index column) {
      return prior_at(options.mean_weights, emitter * columns + column);
    };
    for (Index column = 0; column < columns; ++column) {
      double& mean = model.means[emitter * columns + column];
      const double prior = prior_at(options.mean_prior, emitter * columns + column);
      const double evidence = moments.times(column) + weight(column);
      const bool moves = !options.fix_means && evidence >= least_count;
      shift(column) =
          moves ? (moments.sums(column) + weight(column) * (prior - mean)) / evidence : 0;
      mean += shift(column);
      from_prior(column) = mean - prior;
    }
    for (Index square = 0; square < squares_; ++square) {
      const Index i = square % columns;
      const Index j = squares_ == columns ? i : square / columns;
      const std::size_t index = covariance_index(emitter, square);
      scatter[index] += moments.squares(square) - shift(i) * moments.sums(j) -
                        shift(j) * moments.sums(i) + moments.times(i) * shift(i) * shift(j) +
                        weight(i) * from_prior(i) * from_prior(j);
      times[index] += moments.times(i);
    }
  }
  if (options.fix_covariances) return;
  for (std::size_t index = 0; index < scatter.size(); ++index) {
    const double evidence = times[index] + prior_at(options.scatter_weights, index);
    if (evidence >= least_count)
      model.covariances[index] =
          (scatter[index] + prior_at(options.scatter_prior, index)) / evidence;
  }
  apply_floors(options.variance_floors, model);
}

std::shared_ptr<const Emissions> gaussian_emissions(const Parameters& model) {
  return model.has_matrices() ? correlated_gaussians(model) : diagonal_gaussians(model);
}

}  // namespace interlin::numeric
