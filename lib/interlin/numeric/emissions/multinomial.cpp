#include <algorithm>
#include <cmath>
#include <cstdint>
#include <random>

#include "interlin/error.hpp"
#include "interlin/numeric/emissions/block.hpp"
#include "interlin/numeric/emissions/emissions.hpp"

namespace interlin::numeric {
namespace {

/// How a row's trials fall among its columns. Missing columns hold the trials that are left; if the
/// number of trials is not known, only the proportions among the others count.
class Multinomial : public Emissions {
 public:
  explicit Multinomial(const Parameters& model)
      : shares_(by_emitter(model.means, model.columns.size())), trials_(model.trials) {}

  void log_densities(const Block& block, std::span<double> logs) const override {
    auto out = block.table(logs);
    const Eigen::VectorXd seen_trials = block.values.rowwise().sum();
    out = log_powers(block, shares_).colwise() +
          (seen_trials.unaryExpr(&log_factorial) - log_factorials(block));
    for (Index row = 0; row < block.seen.rows(); ++row) {
      if (block.seen.row(row).minCoeff() > 0) continue;
      const double seen = seen_trials(row);
      if (trials_ > seen) {
        const double choices =
            log_factorial(trials_) - log_factorial(seen) - log_factorial(trials_ - seen);
        out.row(row).array() +=
            choices + (trials_ - seen) * missing_shares(block, row).colwise().sum().array().log();
      } else if (trials_ == 0 && seen > 0) {
        out.row(row).array() -=
            seen * (block.seen.row(row) * shares_).array().max(least_count).log();
      }
    }
  }

  std::size_t count_size() const override { return shares_.size(); }

  void count(const Block& block, std::span<const double> posteriors,
             std::span<double> counts) const override {
    const auto gamma = block.table(posteriors);
    Eigen::Map<Matrix> sums(counts.data(), shares_.rows(), shares_.cols());
    sums += block.values.transpose() * gamma;
    for (Index row = 0; row < block.seen.rows(); ++row) {
      if (block.seen.row(row).sum() == 0) continue;
      const double seen = block.values.row(row).sum();
      const Matrix missing = missing_shares(block, row);
      for (Index state = 0; state < shares_.cols(); ++state) {
        const double share = missing.col(state).sum();
        const double trials = trials_ > 0 ? (trials_ - seen) / std::max(share, least_count)
                                          : seen / std::max(1 - share, least_count);
        sums.col(state) += gamma(row, state) * trials * missing.col(state);
      }
    }
  }

  void estimate(std::span<const double> counts, const EstimationOptions& options,
                Parameters& model) const override {
    if (!options.fix_means)
      estimate_shares({counts.begin(), counts.end()}, shares_.rows(), options.shares, model.means);
  }

  void sample(std::size_t state, discrete::Random& random, std::span<double> row) const override {
    if (trials_ == 0)
      throw Error(
          "the model's rows vary in their number of trials, so none can be drawn; set that number");
    auto left = static_cast<std::int64_t>(trials_);
    for (Index column = 0; column < shares_.rows(); ++column) {
      const double rest = shares_.col(state).tail(shares_.rows() - column).sum();
      const double share = left == 0 ? 0 : std::min(1.0, shares_(column, state) / rest);
      const std::int64_t drawn =
          std::binomial_distribution<std::int64_t>(left, share)(random.engine());
      row[column] = drawn;
      left -= drawn;
    }
  }

 private:
  /// The shares, with 0 for the columns that this row has.
  Matrix missing_shares(const Block& block, Index row) const {
    return shares_.array().colwise() * (1 - block.seen.row(row).transpose().array());
  }

  Matrix shares_;
  double trials_;
};

}  // namespace

std::shared_ptr<const Emissions> multinomial_emissions(const Parameters& model) {
  return std::make_shared<Multinomial>(model);
}

}  // namespace interlin::numeric
