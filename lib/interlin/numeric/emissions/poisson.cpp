#include <cstdint>
#include <random>

#include "interlin/numeric/emissions/block.hpp"
#include "interlin/numeric/emissions/emissions.hpp"

namespace interlin::numeric {
namespace {

/// Independent counts. Its own counts are Σγx for each rate, and then Σγ.
class Poisson : public Emissions {
 public:
  explicit Poisson(const Parameters& model)
      : rates_(by_emitter(model.means, model.columns.size())) {}

  void log_densities(const Block& block, std::span<double> logs) const override {
    auto out = block.table(logs);
    out = log_powers(block, rates_).colwise() - log_factorials(block);
    if (block.is_whole()) {
      out.rowwise() -= rates_.colwise().sum();
    } else {
      out -= block.seen * rates_;
    }
  }

  std::size_t count_size() const override { return 2 * rates_.size(); }

  void count(const Block& block, std::span<const double> posteriors,
             std::span<double> counts) const override {
    const auto gamma = block.table(posteriors);
    Eigen::Map<Matrix> sums(counts.data(), rates_.rows(), rates_.cols());
    Eigen::Map<Matrix> times(counts.data() + rates_.size(), rates_.rows(), rates_.cols());
    sums += block.values.transpose() * gamma;
    if (block.is_whole()) {
      times.rowwise() += gamma.colwise().sum();
    } else {
      times += block.seen.transpose() * gamma;
    }
  }

  void estimate(std::span<const double> counts, const EstimationOptions& options,
                Parameters& model) const override {
    if (options.fix_means) return;
    const auto times = by_emitter(counts.subspan(rates_.size()), rates_.rows());
    const Eigen::VectorXd rows = times.rowwise().sum();
    for (Index index = 0; index < rates_.size(); ++index) {
      if (times(index) < least_count) continue;
      const double all = rows(index % rates_.rows());
      model.means[index] =
          (prior_at(options.mean_prior, index) + all * counts[index] / times(index)) /
          (prior_at(options.mean_weights, index) + all);
    }
  }

  void sample(std::size_t state, discrete::Random& random, std::span<double> row) const override {
    for (Index column = 0; column < rates_.rows(); ++column) {
      const double rate = rates_(column, state);
      // A larger count would not fit, and its spread is a billionth of it.
      const bool varies = rate > 0 && rate < 1e18;
      row[column] = varies ? std::poisson_distribution<std::int64_t>(rate)(random.engine()) : rate;
    }
  }

 private:
  Matrix rates_;
};

}  // namespace

std::shared_ptr<const Emissions> poisson_emissions(const Parameters& model) {
  return std::make_shared<Poisson>(model);
}

}  // namespace interlin::numeric
