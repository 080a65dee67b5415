#include "aligner/sentences/search/piece_aligner.hpp"

#include <algorithm>
#include <cmath>

#include "interlin/hmm/posteriors.hpp"
#include "interlin/hmm/viterbi.hpp"

namespace interlin::aligner::beads {
namespace {

constexpr double least_candidate_posterior = 5e-6;

constexpr std::uint32_t largest_coarse_bead = 4;
/// The least probability of a bead or an omission on the final path.
constexpr double least_on_path = 1e-4;

void forget_beads(const BeadTrellis& trellis) {
  for (std::size_t move = paired; move < trellis.moves().size(); ++move) {
    std::ranges::fill(trellis.weights(move), 0);
  }
}

}  // namespace

BeadTrellis PieceAligner::weigh(const Subject& subject, const Band& band, Resolution resolution) {
  const Shape sentences{subject.texts.source.size(), subject.texts.target.size()};
  BeadTrellis trellis(band, resolution == Resolution::coarse ? largest_coarse_bead : largest_bead,
                      subject.expected.rates.runs(band, sentences, resolution == Resolution::fine),
                      weights_);
  weigh_moves(subject.texts, subject.expected, boundaries_, trellis);
  return trellis;
}

double PieceAligner::coarse_evidence(const Subject& subject, const Band& band) {
  return hmm::forward(weigh(subject, band, Resolution::coarse), workspace_);
}

PieceResult PieceAligner::align(const Subject& subject, const Band& band, Resolution resolution) {
  const BeadTrellis trellis = weigh(subject, band, resolution);
  if (resolution != Resolution::coarse) add_words(subject, trellis);
  BeadTrellis::Counts counts{resolution == Resolution::fine ? least_on_path : 0.5};
  const double evidence = hmm::count_posteriors(trellis, workspace_, counts);
  std::ranges::reverse(counts.beads);
  return {resolution == Resolution::fine ? decode(band, counts.beads) : counts.beads, counts.moves,
          evidence};
}

/// Only the beads that have a chance without their words' places are weighed with them.
void PieceAligner::add_words(const Subject& subject, const BeadTrellis& trellis) {
  WordEvidence words(subject.texts, subject.own, matcher_);
  words.weigh(trellis);
  BeadTrellis::Counts candidates{least_candidate_posterior};
  hmm::count_posteriors(trellis, workspace_, candidates);

  std::vector<double> weights = words.in_place(candidates.beads);
  for (std::size_t index = 0; index < weights.size(); ++index) {
    const Bead& bead = candidates.beads[index];
    weights[index] = trellis.weight(bead) / weight_of(words.anywhere(trellis.band(), bead)) *
                     weight_of(weights[index]);
  }
  forget_beads(trellis);
  for (std::size_t index = 0; index < weights.size(); ++index) {
    trellis.weight(candidates.beads[index]) = weights[index];
  }
}

Beads PieceAligner::decode(const Band& band, const Beads& likely) {
  const BeadTrellis trellis(band, largest_bead, {.open = {1, 1, 0, 0, 1}, .stay = {}}, weights_);
  BySide<std::vector<double>> alone;
  for (const Side side : both_sides) alone[side].assign((band.end() - band.start())[side] + 1, 1);
  for (const Bead& bead : likely) {
    trellis.weight(bead) = bead.probability;
    for (const Side side : both_sides) {
      for (auto sentence = bead.start[side]; sentence < bead.end()[side]; ++sentence) {
        alone[side][sentence - band.start()[side]] -= bead.probability;
      }
    }
  }
  for (std::size_t diagonal = 0, cell = 0; diagonal < band.diagonals(); ++diagonal) {
    for (std::uint32_t index = 0; index < band.width(diagonal); ++index, ++cell) {
      const auto [source, target] = band.corner(diagonal, index) - band.start();
      trellis.weights(skip_source)[cell] = std::max(alone.source[source], least_on_path);
      trellis.weights(skip_target)[cell] = std::max(alone.target[target], least_on_path);
    }
  }
  hmm::viterbi(trellis, workspace_);
  Beads beads = trellis.beads_on(workspace_.path);
  for (Bead& bead : beads) {
    const Side side = bead.shape.source > 0 ? Side::source : Side::target;
    bead.probability = bead.has_two_sides()
                           ? trellis.weight(bead)
                           : std::max(0.0, alone[side][bead.start[side] - band.start()[side]]);
  }
  return beads;
}

}  // namespace interlin::aligner::beads
