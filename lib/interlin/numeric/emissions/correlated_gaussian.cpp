#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <map>
#include <numbers>
#include <random>
#include <vector>

#include "interlin/error.hpp"
#include "interlin/kernels/columns.hpp"
#include "interlin/numeric/emissions/gaussian.hpp"

namespace interlin::numeric {
namespace {

using Indices = std::vector<Index>;

/// What the density of a covariance matrix needs.
struct Whitening {
  explicit Whitening(const Matrix& covariance) {
    const Eigen::LLT<Matrix> cholesky(covariance);
    const Eigen::VectorXd scale = covariance.diagonal().cwiseAbs().cwiseSqrt();
    const bool is_symmetric = ((covariance - covariance.transpose()).array().abs() <=
                               1e-6 * (scale * scale.transpose()).array())
                                  .all();
    if (!is_symmetric || cholesky.info() != Eigen::Success)
      throw Error("'covariances' holds a matrix that is not symmetric and positive definite");
    root = cholesky.matrixL();
    inverse = cholesky.matrixU().solve(Matrix::Identity(root.rows(), root.rows()));
    log_peak =
        -root.diagonal().array().log().sum() - 0.5 * root.rows() * std::log(2 * std::numbers::pi);
  }

  Eigen::VectorXd log_densities(const Matrix& deviations) const {
    const Matrix white = product(deviations, inverse);
    Eigen::ArrayXd logs = Eigen::ArrayXd::Constant(white.rows(), log_peak);
    for (Index column = 0; column < white.cols(); ++column)
      kernels::subtract_squares(white.col(column).data(), white.rows(), 0, 0.5, logs.data());
    return logs;
  }

  /// The covariance is root · rootᵀ, and its inverse is inverse · inverseᵀ.
  Matrix root;
  Matrix inverse;
  double log_peak;
};

/// The rows of a block by the columns that they have. Those with none are left out.
std::map<Indices, Indices> rows_by_columns(const Block& block) {
  std::map<Indices, Indices> groups;
  Indices columns;
  for (Index row = 0; row < block.rows(); ++row) {
    columns.clear();
    for (Index column = 0; column < block.columns(); ++column) {
      if (block.seen(row, column) > 0) columns.push_back(column);
    }
    if (!columns.empty()) groups[columns].push_back(row);
  }
  return groups;
}

/// Full or tied covariances. A row with gaps has the density of its marginal, and in the counts,
/// the gaps hold what the other columns let one expect.
class CorrelatedGaussians : public Gaussians {
 public:
  explicit CorrelatedGaussians(const Parameters& model) : Gaussians(model) {
    const Index columns = means().rows();
    for (std::size_t first = 0; first < model.covariances.size(); first += columns * columns) {
      covariances_.emplace_back(
          Eigen::Map<const Matrix>(&model.covariances[first], columns, columns));
      whitenings_.emplace_back(covariances_.back());
    }
  }

  void log_densities(const Block& block, std::span<double> logs) const override {
    auto out = block.table(logs);
    if (block.is_whole()) {
      for (Index emitter = 0; emitter < out.cols(); ++emitter)
        out.col(emitter) =
            whitenings_[matrix_of(emitter)].log_densities(deviations(block.values, emitter));
      return;
    }
    out.setZero();
    for (const auto& [seen, rows] : rows_by_columns(block)) {
      const Matrix values = block.values(rows, Eigen::indexing::all);
      for (Index emitter = 0; emitter < out.cols(); ++emitter) {
        const Whitening marginal(covariances_[matrix_of(emitter)](seen, seen));
        out(rows, emitter) =
            marginal.log_densities(deviations(values, emitter)(Eigen::indexing::all, seen));
      }
    }
  }

  void count(const Block& block, std::span<const double> posteriors,
             std::span<double> counts) const override {
    const auto gamma = block.table(posteriors);
    if (block.is_whole()) {
      for (Index emitter = 0; emitter < gamma.cols(); ++emitter)
        add(deviations(block.values, emitter), gamma.col(emitter), moments_of(emitter, counts));
      return;
    }
    for (const auto& [seen, rows] : rows_by_columns(block)) {
      const Matrix values = block.values(rows, Eigen::indexing::all);
      for (Index emitter = 0; emitter < gamma.cols(); ++emitter) {
        const Matrix& covariance = covariances_[matrix_of(emitter)];
        const Whitening marginal(covariance(seen, seen));
        const Matrix explained =
            marginal.inverse.transpose() * Matrix(covariance(seen, Eigen::indexing::all));
        const Matrix white =
            Matrix(deviations(values, emitter)(Eigen::indexing::all, seen)) * marginal.inverse;
        const Eigen::VectorXd weights = gamma(rows, emitter);
        Moments moments = moments_of(emitter, counts);
        add(white * explained, weights, moments);
        moments.squares += weights.sum() * (covariance - explained.transpose() * explained);
      }
    }
  }

  void sample(std::size_t state, discrete::Random& random, std::span<double> row) const override {
    std::normal_distribution<double> normal;
    Eigen::VectorXd white(row.size());
    for (double& value : white) value = normal(random.engine());
    Eigen::Map<Eigen::VectorXd>(row.data(), white.size()) =
        means().col(state) + whitenings_[matrix_of(state)].root * white;
  }

 private:
  std::size_t matrix_of(Index emitter) const {
    return covariance_index(emitter, 0) / covariances_.front().size();
  }
  Matrix deviations(const Matrix& values, Index emitter) const {
    return values.rowwise() - means().col(emitter).transpose();
  }

  static void add(const Matrix& deviations, const Eigen::VectorXd& weights, Moments moments) {
    moments.total += weights.sum();
    moments.times.array() += weights.sum();
    Eigen::VectorXd weighted;
    for (Index i = 0; i < deviations.cols(); ++i) {
      weighted = deviations.col(i).cwiseProduct(weights);
      moments.sums(i) += weighted.sum();
      for (Index j = 0; j <= i; ++j) {
        moments.squares(i, j) +=
            kernels::weighted_sums(deviations.col(j).data(), weighted.data(), weighted.size(), 0)
                .deviations;
        moments.squares(j, i) = moments.squares(i, j);
      }
    }
  }

  /// In units of the floors, no eigenvalue is below 1. A variance so far above its floor that
  /// rounding would swallow that raises it.
  void apply_floors(std::span<const double> floors, Parameters& model) const override {
    const Index columns = means().rows();
    for (std::size_t first = 0; first < model.covariances.size(); first += columns * columns) {
      Eigen::Map<Matrix> covariance(&model.covariances[first], columns, columns);
      const Eigen::VectorXd unit =
          by_emitter(floors, columns).col(0).cwiseMax(1e-11 * covariance.diagonal()).cwiseSqrt();
      const Matrix units = unit * unit.transpose();
      Matrix scaled = (0.5 * (covariance + covariance.transpose())).cwiseQuotient(units);
      if (Eigen::LLT<Matrix>(scaled - Matrix::Identity(columns, columns)).info() !=
          Eigen::Success) {
        const Eigen::SelfAdjointEigenSolver<Matrix> solver(scaled);
        const Matrix root =
            solver.eigenvectors() * solver.eigenvalues().cwiseMax(1).cwiseSqrt().asDiagonal();
        scaled = root * root.transpose();
      }
      covariance = scaled.cwiseProduct(units);
    }
  }

  std::vector<Matrix> covariances_;
  std::vector<Whitening> whitenings_;
};

}  // namespace

std::shared_ptr<const Emissions> correlated_gaussians(const Parameters& model) {
  return std::make_shared<CorrelatedGaussians>(model);
}

}  // namespace interlin::numeric
