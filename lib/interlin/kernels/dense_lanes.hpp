#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "interlin/kernels/aligned_vector.hpp"

namespace interlin::kernels {

/// Forward-backward under one square matrix of transitions. Sequences are laid end to end, and all
/// their rows are cut into one equal stretch for each vector lane. A lane first guesses what its
/// neighbours hand it, and is then run again from the truth until that changes nothing. A chain
/// soon forgets, so that mostly takes a few steps. The last digits depend on the instruction set.
class DenseLanes {
 public:
  /// Visits the rows in their order.
  class Cursor {
   public:
    double& operator[](std::size_t state) const { return row_[state * lanes_]; }
    void advance() {
      row_ += row_size_;
      if (--left_ > 0) return;
      left_ = steps_;
      row_ = ++first_;
    }

   private:
    friend DenseLanes;
    Cursor(double* first, std::size_t width, const DenseLanes& all)
        : first_(first),
          row_(first),
          lanes_(all.lanes),
          row_size_(width * all.lanes),
          steps_(all.steps),
          left_(all.steps) {}

    double* first_;
    double* row_;
    std::size_t lanes_, row_size_, steps_, left_;
  };

  /// `transitions` has a row for each state. Then set the `emissions` of all `rows`, and say where
  /// sequences start.
  void reset(std::size_t state_count, std::span<const double> transitions, std::size_t rows);
  /// The weights of starting and of ending belong among those of the first and the last row.
  Cursor emissions() { return {&weights[width * lanes], width, *this}; }
  void start_sequence_at(std::size_t row) { restarts[row % steps * lanes + row / steps] = 1; }

  /// The first half, whose result is exact unless a number underflows in it.
  void sweep();
  /// The second. Returns the log-likelihood of all, or nothing if a step is impossible, or nearly.
  std::optional<double> combine();
  /// These two are for after `combine`. The counts are laid out like the transitions.
  Cursor posteriors() { return {forward.data(), width, *this}; }
  void add_transitions(std::span<double> counts);

  // The rest is for the kernels. A table has a row of `width` vectors for each step, and one more.
  static constexpr std::size_t states_at_once = 4;
  std::size_t lanes = 0, steps = 0, states = 0, width = 0;
  AlignedVector<double> matrix, transposed;
  /// A vector for each step, with 1 where no transition leads to it.
  AlignedVector<double> restarts;
  /// The emissions, after the spare row. They become α.
  AlignedVector<double> weights;
  /// What comes to each step from before it, which becomes γ. The last row goes to the next lane.
  AlignedVector<double> forward;
  /// The same from after it. The first row goes to the lane before.
  AlignedVector<double> backward;
};

}  // namespace interlin::kernels
