#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "interlin/discrete/tables.hpp"
#include "interlin/numeric/inference.hpp"

namespace interlin::models {

using hmm::ScoredPath;

/// A model with some sequences, of symbols or of numbers. The programs and Python ask both kinds
/// through this. A result has an item for each sequence, or their rows end to end. Each call throws
/// discrete::BadSequence for a sequence that does not fit, and all but the likelihoods for one that
/// is impossible.
class Inference {
 public:
  virtual ~Inference() = default;

  virtual const std::vector<std::string>& states() const = 0;
  /// What `predict_next` chooses among: the symbols, or for numbers, the states.
  virtual const std::vector<std::string>& outcomes() const = 0;

  virtual std::vector<double> log_likelihoods(const Execution& execution) const = 0;
  virtual hmm::Fit evaluate(const Execution& execution) const = 0;
  virtual std::vector<ScoredPath> viterbi(const Execution& execution) const = 0;
  /// The likeliest state of each step on its own. An impossible path weighs minus infinity.
  virtual std::vector<ScoredPath> posterior_paths(const Execution& execution) const = 0;
  virtual std::vector<std::vector<ScoredPath>> best_paths(std::size_t count,
                                                          const Execution& execution) const = 0;
  /// γ: [step][state]
  virtual std::vector<double> posteriors(const Execution& execution) const = 0;
  /// [sequence][outcome]
  virtual std::vector<double> predict_next(const Execution& execution) const = 0;
  /// A model of numbers has γ alone.
  virtual std::vector<discrete::Tables> tables(const Execution& execution) const = 0;
};

// The arguments must outlive the result.

/// With a `workspace`, it works in that on the caller's thread, which suits a batch of a stream.
std::unique_ptr<Inference> infer(const discrete::Model& model,
                                 std::span<const discrete::Sequence> sequences,
                                 discrete::Workspace* workspace = nullptr);
std::unique_ptr<Inference> infer(const numeric::Model& model, const numeric::Series& series);

}  // namespace interlin::models
