#include "aligner/sentences/model/move_rates.hpp"

#include <algorithm>
#include <cmath>

namespace interlin::aligner::beads {
namespace {

/// What the rates before any counts weigh, in beads.
constexpr double prior_beads = 30;
constexpr double per_extra_sentence = 0.15;
constexpr double skip_opens = 0.01;
constexpr double skip_stays = 0.25;
constexpr double block_opens = 1e-4;
/// A preface or an appendix is far likelier to be missing than a passage in between.
constexpr double block_at_edge = 0.2;

constexpr BySide<Kind> skips{skip_source, skip_target};
constexpr BySide<Kind> blocks{block_source, block_target};

}  // namespace

MoveRates::MoveRates(const std::array<double, most_moves>& counts) {
  const std::span<const Move> moves = moves_up_to(largest_bead);
  shares_.fill(1);
  double beads = 0;
  for (std::size_t move = paired; move < moves.size(); ++move) {
    const double extra_sentences = size_of(moves[move].shape) - 2;
    shares_[move] = counts[move] + prior_beads * std::pow(per_extra_sentence, extra_sentences);
    beads += shares_[move];
  }
  for (std::size_t move = paired; move < moves.size(); ++move) shares_[move] /= beads;
  for (const Side side : both_sides) {
    const double opened = counts[skips[side]] * (1 - skip_stays) + prior_beads * skip_opens;
    skip_opens_[side] = opened / (beads + 2 * opened);
  }
}

Runs MoveRates::runs(const Band& band, Shape sentences, bool has_words) const {
  Runs runs{.open = {0, 0, block_opens, block_opens, 1}, .stay = {}};
  for (const Side side : both_sides) {
    runs.open[skips[side]] = skip_opens_[side];
    runs.open[paired] -= skip_opens_[side];
    runs.stay[skips[side]] = skip_stays;
    const double usual_block =
        std::min(longest_usual_block, (has_words ? 0.2 : 0.05) * sentences[side]);
    runs.stay[blocks[side]] = usual_block / (1 + usual_block);
    if (has_words && size_of(band.start()) == 0) runs.start[blocks[side]] = block_at_edge;
    if (has_words && band.end() == sentences) runs.end[blocks[side]] = block_at_edge / block_opens;
  }
  return runs;
}

}  // namespace interlin::aligner::beads
