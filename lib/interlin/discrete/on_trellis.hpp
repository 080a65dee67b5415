#pragma once

#include <cstddef>

#include "interlin/discrete/model.hpp"

namespace interlin::discrete {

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
