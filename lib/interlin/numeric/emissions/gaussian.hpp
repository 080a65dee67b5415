#pragma once

#include "interlin/numeric/emissions/block.hpp"
#include "interlin/numeric/emissions/emissions.hpp"

namespace interlin::numeric {

/// What Gaussians share, whatever their covariances. Each has these counts in turn, taken around
/// its present mean so that no digits cancel: Σγ; for each column Σγ where it is seen, and then
/// Σγd; and Σγd² for each column, or for each two.
class Gaussians : public Emissions {
 public:
  std::size_t count_size() const final { return means_.cols() * stride(); }
  void estimate(std::span<const double> counts, const EstimationOptions& options,
                Parameters& model) const final;

 protected:
  struct Moments {
    double& total;
    Eigen::Map<Eigen::VectorXd> times;
    Eigen::Map<Eigen::VectorXd> sums;
    Eigen::Map<Matrix> squares;
  };

  explicit Gaussians(const Parameters& model);

  const Matrix& means() const { return means_; }
  Moments moments_of(Index emitter, std::span<double> counts) const;
  /// Where in the model's covariances an emitter has this one of its squares.
  std::size_t covariance_index(Index emitter, Index square) const;

 private:
  /// Raises the model's covariances until no direction varies less than the columns' floors allow.
  virtual void apply_floors(std::span<const double> floors, Parameters& model) const = 0;
  Index stride() const { return 1 + 2 * means_.rows() + squares_; }

  Matrix means_;
  Covariance covariance_;
  Index squares_;
  Index emitters_per_matrix_;
};

std::shared_ptr<const Emissions> diagonal_gaussians(const Parameters& model);
std::shared_ptr<const Emissions> correlated_gaussians(const Parameters& model);

}  // namespace interlin::numeric
