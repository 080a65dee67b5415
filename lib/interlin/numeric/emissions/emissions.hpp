#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "interlin/discrete/random.hpp"
#include "interlin/numeric/estimation.hpp"
#include "interlin/numeric/parameters.hpp"

namespace interlin::numeric {

struct Block;

/// What the states emit. It works on a block of rows at a time, which vector instructions like.
/// `logs` and `posteriors` are [state][row of the block].
class Emissions {
 public:
  virtual ~Emissions() = default;

  virtual void log_densities(const Block& block, std::span<double> logs) const = 0;

  /// The size of the array that `count` adds to.
  virtual std::size_t count_size() const = 0;
  virtual void count(const Block& block, std::span<const double> posteriors,
                     std::span<double> counts) const = 0;
  /// Changes the emissions' tables in `model`, which are those that this was made of. What has not
  /// been seen stays as it is.
  virtual void estimate(std::span<const double> counts, const EstimationOptions& options,
                        Parameters& model) const = 0;

  virtual void sample(std::size_t state, discrete::Random& random, std::span<double> row) const = 0;
};

/// Given a mixture, this treats each of its components as a state.
std::shared_ptr<const Emissions> gaussian_emissions(const Parameters& model);
/// Its counts are those of its `gaussian_emissions`.
std::shared_ptr<const Emissions> mixture_emissions(const Parameters& model);
std::shared_ptr<const Emissions> poisson_emissions(const Parameters& model);
std::shared_ptr<const Emissions> multinomial_emissions(const Parameters& model);

/// A count below this is no evidence.
inline constexpr double least_count = 1e-100;

/// A prior's entry, or 0 if there is none.
inline double prior_at(const std::vector<double>& prior, std::size_t index) {
  return prior.empty() ? 0 : prior[index];
}

/// Turns counts into rows of `width` shares, with the prior and the fixing of `options`.
void estimate_shares(std::vector<double> counts, std::size_t width,
                     const discrete::EstimationOptions& options, std::vector<double>& shares);

}  // namespace interlin::numeric
