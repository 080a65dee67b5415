#pragma once

#include <cstddef>
#include <memory>

#include "interlin/hmm/dense_transitions.hpp"
#include "interlin/numeric/parameters.hpp"

namespace interlin::numeric {

class Emissions;

/// Valid parameters, laid out for the algorithms. Any number of threads may share one.
class Model {
 public:
  /// No transition of a *dense* model is less likely than this.
  static constexpr double least_dense = 1e-50;

  /// Throws what `validate` throws, or an Error for a matrix that is no covariance.
  explicit Model(Parameters parameters);

  const Parameters& parameters() const { return parameters_; }
  std::size_t states() const { return parameters_.states.size(); }
  const hmm::DenseTransitions<double>& transitions() const { return transitions_; }
  const Emissions& emissions() const { return *emissions_; }
  /// Then no state ever falls far behind, so plain doubles are exact, and the far past has no say.
  bool is_dense() const { return is_dense_; }

 private:
  Parameters parameters_;
  hmm::DenseTransitions<double> transitions_;
  std::shared_ptr<const Emissions> emissions_;
  bool is_dense_ = false;
};

}  // namespace interlin::numeric
