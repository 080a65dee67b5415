#include <algorithm>
#include <numbers>
#include <random>

#include "interlin/kernels/columns.hpp"
#include "interlin/numeric/emissions/gaussian.hpp"

namespace interlin::numeric {
namespace {

/// Columns that are independent in each state, so a missing one simply drops out.
class DiagonalGaussians : public Gaussians {
 public:
  explicit DiagonalGaussians(const Parameters& model)
      : Gaussians(model), variances_(means().rows(), means().cols()) {
    for (Index index = 0; index < variances_.size(); ++index) {
      variances_(index) =
          model.covariances[covariance_index(index / means().rows(), index % means().rows())];
    }
    log_peaks_ = -0.5 * (2 * std::numbers::pi * variances_.array()).log();
  }

  void log_densities(const Block& block, std::span<double> logs) const override {
    for (Index emitter = 0; emitter < means().cols(); ++emitter) {
      auto out = block.table(logs).col(emitter).array();
      out = block.is_whole() ? log_peaks_.col(emitter).sum() : 0;
      for (Index column = 0; column < block.columns(); ++column) {
        const auto values = block.values.col(column).array();
        const double mean = means()(column, emitter);
        const double steepness = 0.5 / variances_(column, emitter);
        if (block.is_whole()) {
          kernels::subtract_squares(block.values.col(column).data(), block.rows(), mean, steepness,
                                    &out(0));
        } else {
          const auto seen = block.seen.col(column).array();
          out += seen * log_peaks_(column, emitter) - (seen * (values - mean)).square() * steepness;
        }
      }
    }
  }

  void count(const Block& block, std::span<const double> posteriors,
             std::span<double> counts) const override {
    Eigen::ArrayXd where_seen;
    for (Index emitter = 0; emitter < means().cols(); ++emitter) {
      Moments moments = moments_of(emitter, counts);
      const auto gamma = block.table(posteriors).col(emitter).array();
      const double total = gamma.sum();
      moments.total += total;
      for (Index column = 0; column < block.columns(); ++column) {
        if (!block.is_whole()) where_seen = gamma * block.seen.col(column).array();
        const double* weights =
            block.is_whole() ? &posteriors[emitter * block.rows()] : where_seen.data();
        const auto [sum, squares] = kernels::weighted_sums(block.values.col(column).data(), weights,
                                                           block.rows(), means()(column, emitter));
        moments.times(column) += block.is_whole() ? total : where_seen.sum();
        moments.sums(column) += sum;
        moments.squares(column) += squares;
      }
    }
  }

  void sample(std::size_t state, discrete::Random& random, std::span<double> row) const override {
    std::normal_distribution<double> normal;
    for (Index column = 0; column < means().rows(); ++column) {
      row[column] =
          means()(column, state) + std::sqrt(variances_(column, state)) * normal(random.engine());
    }
  }

 private:
  void apply_floors(std::span<const double> floors, Parameters& model) const override {
    const double least = std::ranges::min(floors);
    for (std::size_t index = 0; double& variance : model.covariances) {
      variance = std::max(variance, model.covariance == Covariance::spherical
                                        ? least
                                        : floors[index++ % floors.size()]);
    }
  }

  Matrix variances_;
  Matrix log_peaks_;
};

}  // namespace

std::shared_ptr<const Emissions> diagonal_gaussians(const Parameters& model) {
  return std::make_shared<DiagonalGaussians>(model);
}

}  // namespace interlin::numeric
