#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "interlin/hmm/widened.hpp"
#include "interlin/numeric/model.hpp"
#include "interlin/numeric/series.hpp"

namespace interlin::numeric {

/// The rows from `first` up to `end` of a series: a sequence, or a part of one.
struct Stretch {
  std::size_t first = 0;
  std::size_t end = 0;
  /// α at the row before, which sums to 1, and β at its last row. Empty at the sequence's own ends.
  std::vector<double> before = {};
  std::vector<double> after = {};
  /// The sequence's number, and its first row.
  std::size_t sequence = 0;
  std::size_t origin = 0;

  std::size_t size() const { return end - first; }
};

/// Each state's density at some rows, over the greatest of the row. At the start of a sequence it
/// includes the initial probability.
class Densities {
 public:
  /// The stretches follow each other without a gap.
  void compute(const Model& model, const Series& series, std::span<const Stretch> stretches);

  std::span<const double> at(std::size_t row) const {
    return {&weights_[(row - first_) * states_], states_};
  }
  /// The logarithm of all that a stretch's densities were divided by.
  double log_divisor(const Stretch& stretch) const;

  /// Whether `at` is not exact enough for the model. Never for a dense one.
  bool has_underflowed() const { return has_underflowed_; }
  void widen(std::size_t row, std::span<hmm::Wide> out) const;

 private:
  std::size_t first_ = 0;
  std::size_t states_ = 0;
  std::vector<double> weights_;
  /// Only for a model that is not dense.
  std::vector<double> logs_;
  std::vector<double> log_divisors_;
  bool has_underflowed_ = false;
};

/// A stretch as a hmm::Trellis. If it has rows `before` it, a first step stands for them. Its
/// counts are [from][to].
class Trellis {
 public:
  using Number = double;
  using In = std::span<const double>;
  using Out = std::span<double>;

  Trellis(const Model& model, const Densities& densities, const Stretch& stretch)
      : transitions_(model.transitions()),
        densities_(densities),
        stretch_(stretch),
        lead_(stretch.before.empty() ? 0 : 1) {}

  /// The step of the stretch's first row.
  std::size_t lead() const { return lead_; }
  std::size_t length() const { return lead_ + stretch_.size(); }
  std::size_t width(std::size_t /*step*/) const { return transitions_.states(); }

  void initial(Out out) const { std::ranges::fill(out, 1.0); }
  void final(Out out) const {
    std::ranges::fill(out, 1.0);
    std::ranges::copy(stretch_.after, out.begin());
  }
  In emissions(std::size_t step) const {
    return step < lead_ ? stretch_.before : densities_.at(stretch_.first + step - lead_);
  }
  bool has_underflowed() const { return densities_.has_underflowed(); }
  /// Only for a whole sequence.
  void wide_emissions(std::size_t step, std::span<hmm::Wide> out) const {
    densities_.widen(stretch_.first + step, out);
  }

  void forward(std::size_t /*step*/, In in, Out out) const { transitions_.forward(in, out); }
  void backward(std::size_t /*step*/, In in, Out out) const { transitions_.backward(in, out); }
  void best_predecessors(std::size_t /*step*/, In in, Out out, std::span<hmm::State> from) const {
    transitions_.best_predecessors(in, out, from);
  }
  void count_transitions(std::size_t /*step*/, In before, In after, Out counts) const {
    transitions_.count(before, after, counts);
  }
  std::size_t steps_at_once() const { return transitions_.steps_at_once(); }

 private:
  const hmm::DenseTransitions<double>& transitions_;
  const Densities& densities_;
  const Stretch& stretch_;
  std::size_t lead_;
};

}  // namespace interlin::numeric
