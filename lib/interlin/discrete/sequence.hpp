#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "interlin/discrete/parameters.hpp"
#include "interlin/hmm/trellis.hpp"

namespace interlin::discrete {

using hmm::State;
using Symbol = std::uint32_t;

inline constexpr State unlabelled = std::numeric_limits<State>::max();
/// A symbol that was not seen, and may have been any. In a chain, its state is unlabelled.
inline constexpr Symbol missing = unlabelled;

/// What was seen, and what is known of the path behind it.
struct Sequence {
  std::vector<Symbol> symbols;
  /// Empty, or a state or `unlabelled` for each step of the path. A chain needs none.
  std::vector<State> labels = {};

  bool empty() const { return symbols.empty() && labels.empty(); }
};

/// The number of states on a path behind `sequence`.
inline std::size_t path_length(Kind kind, const Sequence& sequence) {
  return sequence.symbols.size() + (kind == Kind::arc_emission ? 1 : 0);
}

/// The state that is known at each step, as in `Sequence::labels`.
inline const std::vector<State>& known_states(Kind kind, const Sequence& sequence) {
  return kind == Kind::chain ? sequence.symbols : sequence.labels;
}

/// The number that users know a step by: symbols count from 1, so the state before the first symbol
/// of an arc-emission model is step 0.
inline std::size_t step_number(Kind kind, std::size_t step) {
  return kind == Kind::arc_emission ? step : step + 1;
}

/// Whether every state of the path is known.
bool is_labelled(Kind kind, const Sequence& sequence);

/// Throws Error unless the model has every symbol and state of `sequence`.
void check_sequence(const Parameters& model, const Sequence& sequence);

/// The model gives a sequence the probability 0. The message names the step.
class Impossible : public Error {
 public:
  Impossible(const Parameters& model, const Sequence& sequence, std::size_t step);
};

/// One of several sequences is at fault.
class BadSequence : public Error {
 public:
  BadSequence(std::size_t index, const std::string& problem)
      : Error("sequence " + std::to_string(index + 1) + ": " + problem), index_(index) {}

  std::size_t index() const { return index_; }
  /// The message without the sequence's number.
  std::string problem() const;

 private:
  std::size_t index_;
};

}  // namespace interlin::discrete
