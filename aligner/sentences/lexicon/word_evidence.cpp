#include "aligner/sentences/lexicon/word_evidence.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace interlin::aligner::beads {
namespace {

/// Both sides tell of the same links, and words do not come independently.
constexpr double trust = 0.35;

constexpr float outside_band = -std::numeric_limits<float>::infinity();

Corner corner_of(Side side, std::uint32_t own, std::uint32_t others) {
  return side == Side::source ? Corner{own, others} : Corner{others, own};
}

}  // namespace

double weight_of(double evidence) {
  constexpr double most = 300;
  constexpr double hopeless = -40;
  return evidence < hopeless ? 0 : std::exp(std::min(evidence, most));
}

void WordEvidence::match_sentence(Side side, std::uint32_t sentence, const Band& band) {
  const Range partners = band.partners(side, sentence);
  if (partners.size() == 0) return;
  const Text& others = texts_[other(side)];
  const std::size_t words = texts_[side].stems(sentence).size();
  matcher_.take(side, texts_[side].stems(sentence), own_[side][sentence]);

  // A row for each partner. In turn, each becomes the sum of itself and those after it.
  ratios_.assign(partners.size() * words, 0);
  const auto row = [&](std::uint32_t partner) {
    return std::span(ratios_).subspan((partner - partners.first) * words, words);
  };
  for (std::uint32_t partner = partners.first; partner < partners.end; ++partner) {
    matcher_.add_ratios(others.stems(partner), row(partner));
  }
  for (std::uint32_t first = partners.first; first < partners.end; ++first) {
    auto& by_count = evidence_[side][band.cell(corner_of(side, sentence, first))];
    const std::span<float> sums = row(first);
    for (std::uint32_t count = 1; count < largest_bead && first + count <= partners.end; ++count) {
      if (count > 1)
        std::ranges::transform(sums, row(first + count - 1), sums.begin(), std::plus{});
      by_count[count - 1] = matcher_.evidence(sums, others.stems(first, count).size());
    }
  }
}

void WordEvidence::weigh(const BeadTrellis& trellis) {
  const Band& band = trellis.band();
  for (const Side side : both_sides) {
    evidence_[side].resize(band.cells());
    for (auto& by_count : evidence_[side]) by_count.fill(outside_band);
    for (std::uint32_t sentence = band.start()[side]; sentence < band.end()[side]; ++sentence) {
      match_sentence(side, sentence, band);
    }
  }
  for (std::size_t move = paired; move < trellis.moves().size(); ++move) {
    const Shape shape = trellis.moves()[move].shape;
    for (std::size_t diagonal = 0; diagonal < band.diagonals(); ++diagonal) {
      const Range starts = band.starts_of(shape, diagonal);
      for (std::uint32_t index = starts.first; index < starts.end; ++index) {
        trellis.weights(move)[band.first_cell(diagonal) + index] *=
            weight_of(anywhere(band, {band.corner(diagonal, index), shape}));
      }
    }
  }
}

double WordEvidence::anywhere(const Band& band, const Bead& bead) const {
  if (bead.end().target > band.partners(Side::source, bead.start.source).end ||
      bead.end().source > band.partners(Side::target, bead.start.target).end) {
    return outside_band;
  }
  float sum = 0;
  for (const Side side : both_sides) {
    for (Corner corner = bead.start; corner[side] < bead.end()[side]; ++corner[side]) {
      sum += evidence_[side][band.cell(corner)][bead.shape[other(side)] - 1];
    }
  }
  return trust * sum;
}

std::vector<double> WordEvidence::in_place(std::span<const Bead> beads) {
  std::vector<double> evidence(beads.size());
  for (const Side side : both_sides) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> beads_by_sentence;
    for (std::uint32_t index = 0; index < beads.size(); ++index) {
      for (auto sentence = beads[index].start[side]; sentence < beads[index].end()[side];) {
        beads_by_sentence.emplace_back(sentence++, index);
      }
    }
    std::ranges::sort(beads_by_sentence);
    const Text& text = texts_[side];
    std::uint32_t taken = text.size();
    for (const auto& [sentence, index] : beads_by_sentence) {
      if (std::exchange(taken, sentence) != sentence) {
        matcher_.take(side, text.stems(sentence), own_[side][sentence]);
      }
      const auto& [start, shape, probability] = beads[index];
      evidence[index] +=
          trust * matcher_.evidence_in_place(
                      texts_[other(side)].stems(start[other(side)], shape[other(side)]),
                      text.stems(start[side], sentence - start[side]).size(),
                      text.stems(start[side], shape[side]).size());
    }
  }
  return evidence;
}

}  // namespace interlin::aligner::beads
