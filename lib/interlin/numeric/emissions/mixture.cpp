#include <vector>

#include "interlin/kernels/columns.hpp"
#include "interlin/numeric/emissions/block.hpp"
#include "interlin/numeric/emissions/emissions.hpp"

namespace interlin::numeric {
namespace {

/// A component's share is at least e to this, which is too little to count, and does not underflow.
constexpr double least_log = -345;

/// Each state draws from one of several Gaussians.
class Mixture : public Emissions {
 public:
  explicit Mixture(const Parameters& model)
      : gaussians_(gaussian_emissions(model)),
        weights_(by_emitter(model.weights, model.components)) {}

  void log_densities(const Block& block, std::span<double> logs) const override {
    block.table(logs) = divide(block).logs;
  }

  std::size_t count_size() const override { return gaussians_->count_size(); }

  void count(const Block& block, std::span<const double> posteriors,
             std::span<double> counts) const override {
    Matrix shares = divide(block).shares;
    for (Index emitter = 0; emitter < shares.cols(); ++emitter)
      shares.col(emitter).array() *= block.table(posteriors).col(emitter / weights_.rows()).array();
    gaussians_->count(block, span_of(shares), counts);
  }

  void estimate(std::span<const double> counts, const EstimationOptions& options,
                Parameters& model) const override {
    gaussians_->estimate(counts, options, model);
    const Eigen::VectorXd totals = by_emitter(counts, std::ssize(counts) / weights_.size()).row(0);
    estimate_shares({totals.begin(), totals.end()}, weights_.rows(), options.shares, model.weights);
  }

  void sample(std::size_t state, discrete::Random& random, std::span<double> row) const override {
    double left = random.uniform() * weights_.col(state).sum();
    Index component = 0;
    for (; component + 1 < weights_.rows() && left > weights_(component, state); ++component)
      left -= weights_(component, state);
    gaussians_->sample(state * weights_.rows() + component, random, row);
  }

 private:
  /// For each row: each state's log-density, and each component's share of its state's.
  struct Division {
    Matrix logs;
    Matrix shares;
  };

  Division divide(const Block& block) const {
    const Index components = weights_.rows();
    Division division{Matrix(block.rows(), weights_.cols()), Matrix(block.rows(), weights_.size())};
    gaussians_->log_densities(block, span_of(division.shares));
    for (Index state = 0; state < weights_.cols(); ++state) {
      auto shares = division.shares.middleCols(state * components, components);
      Matrix own = shares.rowwise() + weights_.col(state).array().log().matrix().transpose();
      const Eigen::VectorXd greatest = subtract_greatest(own);
      kernels::exponentiate(own.data(), own.size(), least_log);
      const Eigen::ArrayXd sums = own.rowwise().sum();
      division.logs.col(state) = greatest.array() + sums.log();
      shares = own.array().colwise() / sums.max(1);
    }
    return division;
  }

  std::shared_ptr<const Emissions> gaussians_;
  Matrix weights_;
};

}  // namespace

std::shared_ptr<const Emissions> mixture_emissions(const Parameters& model) {
  return std::make_shared<Mixture>(model);
}

}  // namespace interlin::numeric
