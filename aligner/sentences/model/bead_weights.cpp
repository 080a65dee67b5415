#include "aligner/sentences/model/bead_weights.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace interlin::aligner::beads {
namespace {

/// One side's part in a move, for each sentence of a band that it may start at. Along a diagonal
/// the source goes forward and the target back, so the target's are kept in reverse.
struct Halves {
  std::vector<float> lengths;
  std::vector<double> weights;
};

class BeadScorer {
 public:
  BeadScorer(const Texts& texts, const Expectations& expected, const Boundaries& boundaries,
             const BeadTrellis& trellis)
      : texts_(texts),
        expected_(expected),
        boundaries_(boundaries),
        trellis_(trellis),
        band_(trellis.band()) {
    for (const Side side : both_sides) describe(side);
    for (auto& [lengths, weights] : halves_.target) {
      std::ranges::reverse(lengths);
      std::ranges::reverse(weights);
    }
  }

  void weigh() {
    weigh_endings();
    for (std::size_t diagonal = 0; diagonal < band_.diagonals(); ++diagonal) {
      densities_.resize(std::max(densities_.size(), band_.width(diagonal)));
      for (std::size_t move = 0; move < trellis_.moves().size(); ++move) weigh(move, diagonal);
    }
  }

 private:
  void describe(Side side) {
    const Text& text = texts_[side];
    const UsualLength& usual = expected_.usual[side];
    const double scale = expected_.lengths.scale(side);
    const std::uint32_t largest = size_of(trellis_.moves().back().shape);
    for (std::uint32_t first = band_.start()[side]; first < band_.end()[side]; ++first) {
      // A translator seldom drops a long sentence, except with all its neighbours.
      const double excess = std::min(text.length(first) / usual.mean() - 0.5, 5.0);
      skips_[side].push_back(std::exp(-2.5 * excess));
      double joins = 1;
      for (std::uint32_t count = 1; count < largest && first + count <= text.size(); ++count) {
        if (count > 1) joins *= boundaries_.joining(side, text, first + count - 1);
        const double length = text.length(first, count);
        halves_[side][count].lengths.push_back(scale * length);
        halves_[side][count].weights.push_back(joins /
                                               std::sqrt(usual.density(length, count) / scale));
      }
    }
  }

  void weigh_endings() {
    endings_.resize(band_.cells());
    for (std::size_t diagonal = 0, cell = 0; diagonal < band_.diagonals(); ++diagonal) {
      for (std::uint32_t index = 0; index < band_.width(diagonal); ++index, ++cell) {
        const Corner corner = band_.corner(diagonal, index);
        if (corner.source == 0 || corner.target == 0) continue;
        endings_[cell] =
            boundaries_.ending(texts_, corner) * expected_.timing.ending(texts_, corner);
      }
    }
  }

  void weigh(std::size_t move, std::size_t diagonal) {
    const auto [kind, shape] = trellis_.moves()[move];
    const Range starts = band_.starts_of(shape, diagonal);
    if (starts.size() == 0) return;
    const Corner corner = band_.corner(diagonal, starts.first);
    const std::span<double> weights =
        trellis_.weights(move).subspan(band_.cell(corner), starts.size());
    const std::size_t i = corner.source - band_.start().source;
    const std::size_t j = corner.target - band_.start().target;
    if (kind != paired) {
      for (std::size_t x = 0; x < weights.size(); ++x) {
        weights[x] = kind == skip_source   ? skips_.source[i + x]
                     : kind == skip_target ? skips_.target[j - x]
                                           : 1;
      }
      return;
    }
    const Halves& source = halves_.source[shape.source];
    const Halves& target = halves_.target[shape.target];
    const std::size_t k = target.lengths.size() - 1 - j;
    const float* const endings = &endings_[band_.cell(corner + shape)];
    const Lengths lengths = expected_.lengths;
    for (std::size_t x = 0; x < weights.size(); ++x)
      densities_[x] = endings[x] * lengths.density(source.lengths[i + x], target.lengths[k + x]);
    const double share = expected_.rates.share(move);
    for (std::size_t x = 0; x < weights.size(); ++x)
      weights[x] = share * densities_[x] * source.weights[i + x] * target.weights[k + x];
  }

  const Texts& texts_;
  const Expectations& expected_;
  const Boundaries& boundaries_;
  const BeadTrellis& trellis_;
  const Band& band_;
  BySide<std::array<Halves, largest_bead>> halves_;  // By their number of sentences.
  BySide<std::vector<double>> skips_;
  std::vector<float> endings_;
  std::vector<float> densities_;
};

}  // namespace

void weigh_moves(const Texts& texts, const Expectations& expected, const Boundaries& boundaries,
                 const BeadTrellis& trellis) {
  BeadScorer(texts, expected, boundaries, trellis).weigh();
}

}  // namespace interlin::aligner::beads
