#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "aligner/sentences/model/band.hpp"
#include "interlin/hmm/trellis.hpp"

namespace interlin::aligner::beads {

/// How a path moves on: by a bead, or past one sentence without a translation. Those come in short
/// runs, or in blocks such as a missing chapter.
enum Kind : std::uint8_t { skip_source, skip_target, block_source, block_target, paired, kinds };

struct Move {
  Kind kind;
  Shape shape;
};

/// The omissions, and the beads of fewer sentences than `size`.
constexpr std::size_t moves_below(std::uint32_t size) {
  return paired + (size - 1) * (size - 2) / 2;
}
inline constexpr std::size_t most_moves = moves_below(largest_bead + 1);

/// The four omissions in the order of their kinds, then the beads of up to `largest` sentences,
/// smallest first.
std::span<const Move> moves_up_to(std::uint32_t largest);

/// A run of moves of one kind goes on with `stay`. Otherwise the next kind is drawn by `open`.
struct Runs {
  std::array<double, kinds> open;
  std::array<double, kinds> stay;
  /// The weights of starting as if after each kind, and of ending with it.
  std::array<double, kinds> start = {0, 0, 0, 0, 1};
  std::array<double, kinds> end = {1, 1, 1, 1, 1};

  double operator()(std::size_t from, std::size_t to) const {
    return (1 - stay[from]) * open[to] + (from == to ? stay[from] : 0);
  }
};

/// The ways through a band. A step is a diagonal, and so uses up one sentence of either text.
///
/// A step's states are its corners, once for each kind of move that may have led there, and then
/// the corners of the next few diagonals, for the beads that are under way to them. A bead is
/// weighed as it sets out, and then rides along until its diagonal comes.
class BeadTrellis {
 public:
  using Number = double;

  /// Every move weighs 0 at first. The band must outlive the trellis, and `weights` is its storage.
  BeadTrellis(const Band& band, std::uint32_t largest, const Runs& runs,
              std::vector<double>& weights);

  const Band& band() const { return band_; }
  std::span<const Move> moves() const { return moves_; }
  /// What a move weighs from each cell.
  std::span<double> weights(std::size_t move) const {
    return weights_.subspan(move * band_.cells(), band_.cells());
  }
  /// The same for one bead.
  double& weight(const Bead& bead) const;

  std::size_t length() const { return band_.diagonals(); }
  std::size_t width(std::size_t step) const {
    return paired * band_.width(step) + band_.first_cell(step + largest_) - band_.first_cell(step);
  }
  void initial(std::span<double> out) const;
  void final(std::span<double> out) const;
  std::span<const double> emissions(std::size_t step) const { return {ones_.data(), width(step)}; }
  void forward(std::size_t step, std::span<const double> in, std::span<double> out) const;
  void backward(std::size_t step, std::span<const double> in, std::span<double> out) const;
  void best_predecessors(std::size_t step, std::span<const double> in, std::span<double> out,
                         std::span<hmm::State> from) const;

  struct Counts {
    /// The beads that are likelier than this are listed, from the last to the first.
    double least_probability = 0.5;
    Beads beads = {};
    /// How often each move is expected.
    std::array<double, most_moves> moves = {};
  };
  void count_transitions(std::size_t step, std::span<const double> before,
                         std::span<const double> after, Counts& counts) const;

  /// The beads along a path of states, one-sided ones included.
  Beads beads_on(std::span<const hmm::State> path) const;

 private:
  /// One move, from neighbouring corners of a diagonal to neighbouring states of the next step.
  struct Fan {
    std::size_t move;
    std::size_t first_corner;
    std::size_t first_state;
    std::span<const double> weights;
    /// Where the corners are in `by_kind_`.
    std::size_t first_place;
  };
  template <class Visit>
  void for_each_fan(std::size_t step, Visit visit) const;
  /// Fills `by_kind_` with the weight of leaving each corner before `step` by each kind of move.
  void depart(std::size_t step, std::span<const double> in) const;

  const Band& band_;
  std::uint32_t largest_;
  std::span<const Move> moves_;
  Runs runs_;
  std::span<double> weights_;
  std::vector<double> ones_;
  mutable std::vector<double> by_kind_;
};

}  // namespace interlin::aligner::beads
