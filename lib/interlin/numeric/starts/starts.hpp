#pragma once

#include <cstddef>
#include <cstdint>

#include "interlin/numeric/estimation.hpp"
#include "interlin/numeric/model.hpp"
#include "interlin/numeric/starts/scales.hpp"

namespace interlin::numeric {

/// With even tables, and the data's own means and variances, for those that are empty.
Parameters filled(Parameters model, const Scales& scales);

/// Models to start training at. They have the tables that are `given`, and the others from the
/// data.
class Starts {
 public:
  /// The arguments must outlive it.
  Starts(const Parameters& given, const Series& series, const Scales& scales,
         const EstimationOptions& options, std::uint64_t seed);

  /// Enough of the series to draw starts from and to compare them on.
  const Series& sample() const { return sample_; }

  /// With means of its own, from clusters in the sample. Many threads may call it.
  Model draw(std::size_t number) const;
  /// A model of the sample, changed so that nothing in the rest of the series is impossible.
  Model widened(const Model& model) const;

 private:
  const Parameters& given_;
  const Scales& scales_;
  const EstimationOptions& options_;
  std::uint64_t seed_;
  Series sample_;
  Parameters filled_;
};

}  // namespace interlin::numeric
