#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "interlin/discrete/parameters.hpp"
#include "interlin/discrete/sequence.hpp"
#include "interlin/hmm/dense_transitions.hpp"

namespace interlin::discrete {

/// The most states times steps of one sequence. Each takes 8 bytes, or 24 once one underflows.
inline constexpr std::size_t max_trellis_cells = std::size_t{1} << 30;

/// Valid parameters, laid out for the algorithms. Any number of threads may share one.
class Model {
 public:
  class Trellis;

  /// Throws what `validate` throws.
  explicit Model(Parameters parameters);

  const Parameters& parameters() const { return parameters_; }
  Kind kind() const { return parameters_.kind; }
  std::size_t states() const { return parameters_.states.size(); }

  /// Throws Error unless `sequence` fits the model and its trellis is within the limit.
  void check(const Sequence& sequence) const;
  /// The paths that agree with the labels of `sequence`, which is checked and not empty.
  Trellis trellis(const Sequence& sequence) const;

  /// The transitions of every step, or null if each symbol has its own.
  const hmm::DenseTransitions<double>* only_matrix() const {
    return kind() == Kind::arc_emission ? nullptr : matrices_.data();
  }

  /// The size of the array that trellises add their expected counts to.
  std::size_t count_size() const;
  /// That array, laid out as the parameters are.
  Parameters unpack_counts(std::span<const double> counts) const;

 private:
  std::size_t emission_counts_start() const {
    return states() + matrices_.size() * states() * states();
  }

  Parameters parameters_;
  /// With arc emission, one for each symbol, which includes its probability, and then one for a
  /// missing symbol. Otherwise just that.
  std::vector<hmm::DenseTransitions<double>> matrices_;
  /// With state emission, [symbol][state], and then a row of ones. Otherwise just that.
  kernels::AlignedVector<double> emissions_;
};

/// All three kinds of model as a hmm::Trellis. Its counts are [state] for the start, then
/// [matrix][from][to], then [symbol][state] with a last row for missing symbols.
class Model::Trellis {
 public:
  using Number = double;

  Trellis(const Model& model, const Sequence& sequence)
      : model_(&model),
        symbols_(sequence.symbols),
        known_(known_states(model.kind(), sequence)),
        length_(path_length(model.kind(), sequence)),
        states_(model.states()),
        missing_row_(model.parameters().symbols.size()) {}

  std::size_t length() const { return length_; }
  std::size_t width(std::size_t /*step*/) const { return states_; }

  void initial(std::span<double> out) const {
    std::ranges::copy(model_->parameters_.initial, out.begin());
  }
  void final(std::span<double> out) const { std::ranges::fill(out, 1.0); }

  [[gnu::always_inline]] std::span<const double> emissions(std::size_t step) const {
    const std::size_t row = model_->kind() == Kind::state_emission ? row_of(symbols_[step]) : 0;
    const std::span<const double> weights(model_->emissions_.data() + row * states_, states_);
    return known_.empty() || known_[step] == unlabelled ? weights : only(known_[step], weights);
  }

  void forward(std::size_t step, std::span<const double> in, std::span<double> out) const {
    model_->matrices_[matrix_at(step)].forward(in, out);
  }
  void backward(std::size_t step, std::span<const double> in, std::span<double> out) const {
    model_->matrices_[matrix_at(step)].backward(in, out);
  }
  void best_predecessors(std::size_t step, std::span<const double> in, std::span<double> out,
                         std::span<State> from) const {
    model_->matrices_[matrix_at(step)].best_predecessors(in, out, from);
  }

  void count_transitions(std::size_t step, std::span<const double> before,
                         std::span<const double> after, std::span<double> counts) const {
    const std::size_t matrix = matrix_at(step);
    model_->matrices_[matrix].count(before, after,
                                    counts.subspan(states_ + matrix * states_ * states_));
  }
  std::size_t steps_at_once() const {
    return model_->kind() == Kind::arc_emission ? 1 : model_->matrices_[0].steps_at_once();
  }
  [[gnu::always_inline]] void count_states(std::size_t step, std::span<const double> posteriors,
                                           std::span<double> counts) const {
    const auto add_at = [&](std::size_t start) {
      for (std::size_t i = 0; i < posteriors.size(); ++i) counts[start + i] += posteriors[i];
    };
    if (step == 0) add_at(0);
    if (model_->kind() == Kind::state_emission) {
      add_at(model_->emission_counts_start() + row_of(symbols_[step]) * states_);
    }
  }

 private:
  std::size_t matrix_at(std::size_t step) const {
    return model_->kind() == Kind::arc_emission ? row_of(symbols_[step - 1]) : 0;
  }
  std::size_t row_of(Symbol symbol) const { return std::min(symbol, missing_row_); }
  /// `weights` with every state but one at 0, in a buffer that belongs to this thread.
  static std::span<const double> only(State state, std::span<const double> weights);

  const Model* model_;
  std::span<const Symbol> symbols_;
  std::span<const State> known_;
  std::size_t length_;
  std::size_t states_;
  Symbol missing_row_;
};

inline Model::Trellis Model::trellis(const Sequence& sequence) const { return {*this, sequence}; }

/// Checks a sequence that is not empty, and returns `algorithm(trellis)`. Throws Impossible.
template <class Algorithm>
auto on_trellis(const Model& model, const Sequence& sequence, Algorithm algorithm) {
  model.check(sequence);
  try {
    return algorithm(model.trellis(sequence));
  } catch (const hmm::ImpossibleSequence& error) {
    throw Impossible(model.parameters(), sequence, error.step());
  }
}

/// Returns `work()`, and blames its errors on the sequence of this index.
template <class Work>
auto in_sequence(std::size_t index, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    throw BadSequence(index, error.what());
  }
}

}  // namespace interlin::discrete
