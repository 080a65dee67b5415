#include "interlin/numeric/emissions/emissions.hpp"

#include <numeric>

namespace interlin::numeric {

void estimate_shares(std::vector<double> counts, std::size_t width,
                     const discrete::EstimationOptions& options, std::vector<double>& shares) {
  if (options.fix_emission) return;
  for (double& count : counts) count += options.pseudo_count;
  discrete::add_prior(counts, options.emission_prior);
  for (std::size_t first = 0; first < counts.size(); first += width) {
    const double sum = std::accumulate(&counts[first], &counts[first] + width, 0.0);
    if (sum < least_count) continue;
    for (std::size_t index = first; index < first + width; ++index)
      shares[index] = counts[index] / sum;
  }
}

}  // namespace interlin::numeric
