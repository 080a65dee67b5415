#include "aligner/sentences/search/document_search.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "aligner/sentences/search/landmarks.hpp"
#include "interlin/containers/quantile.hpp"

namespace interlin::aligner::beads {
namespace {

constexpr Corridor coarse_and_wary{.margin = 100, .leeway = 50, .most_cells = 1 << 18};
constexpr Corridor coarse{.margin = 20, .leeway = 90, .most_cells = 1 << 18};
constexpr Corridor fine{.margin = 6, .leeway = 32, .most_cells = 1 << 16};
constexpr Corridor fine_and_narrow{.margin = 6, .leeway = 6, .most_cells = 1 << 16};

bool is_dense(std::span<const Corner> chain, Corner end) {
  return chain.size() >= 20 && chain.size() * 8 >= std::min(end.source, end.target);
}

}  // namespace

DocumentSearch::DocumentSearch(const Texts& texts)
    : texts_(texts), expected_(texts), own_(TrainingPairs().add(texts, {})) {}

void DocumentSearch::plan(Resolution resolution, PieceAligner& aligner) {
  pieces_.clear();
  if (is_given_up_) return;
  const std::vector<Corner> chain =
      chain_landmarks(find_landmarks(texts_, own_, sure_, aligner.matcher()), end());
  const bool is_trusted = is_dense(chain, end());
  expected_.timing = Timing(texts_, chain);
  if (is_trusted && chain.size() > sure_.size()) expected_.lengths = {ratio_of(chain)};
  found_ = {};
  resolution_ = resolution;
  if (resolution == Resolution::fine) {
    corridor_ = is_trusted || !has_few_beads(0.01) ? fine : fine_and_narrow;
  } else {
    corridor_ = is_trusted ? coarse : coarse_and_wary;
  }
  pieces_ = corridor_.pieces(chain, end());
  if (resolution == Resolution::fine || is_trusted) return;

  // A few landmarks may all be there by chance, so the straight way is tried too.
  Pieces by_landmarks = std::exchange(pieces_, corridor_.pieces({}, end()));
  const double straight = choose_ratio(aligner);
  if (!chain.empty() && coarse_evidence(by_landmarks, aligner) > straight)
    pieces_ = std::move(by_landmarks);
}

/// For each sentence of the first and the last piece.
double DocumentSearch::coarse_evidence(const Pieces& pieces, PieceAligner& aligner) const {
  double evidence = 0;
  std::size_t sentences = 0;
  for (std::size_t piece = 0; piece < pieces.size();
       piece = std::max(piece + 1, pieces.size() - 1)) {
    evidence += aligner.coarse_evidence(subject(), corridor_.band(pieces[piece]));
    sentences += size_of(pieces[piece].back() - pieces[piece].front());
  }
  return evidence / sentences;
}

double DocumentSearch::ratio_of(std::span<const Corner> chain) const {
  std::vector<double> ratios;
  for (const auto [source, target] : chain) {
    ratios.push_back(texts_.target.length(target) / texts_.source.length(source));
  }
  return quantile(std::move(ratios), 0.5);
}

/// If a part of one text is missing, the ratio of their mean sentences is nearer the truth than
/// that of the wholes. So a ladder of ratios is tried, from one to the other and a little beyond.
/// Returns the best one's evidence.
double DocumentSearch::choose_ratio(PieceAligner& aligner) {
  constexpr double rung = 1.2;
  constexpr double cost_of_rung = 4;
  constexpr double most_rungs = 8;
  const double whole =
      texts_.target.length(0, end().target) / texts_.source.length(0, end().source);
  const double rungs = std::clamp(std::log(1.0 * end().source / end().target) / std::log(rung),
                                  -most_rungs, most_rungs);
  std::tuple best{-HUGE_VAL, whole, 0.0};
  const int last = std::lround(std::max(rungs, 0.0)) + 1;
  for (int step = std::lround(std::min(rungs, 0.0)) - 1; step <= last; ++step) {
    expected_.lengths.ratio = whole * std::pow(rung, step);
    const double evidence = coarse_evidence(pieces_, aligner);
    best = std::max(best, {evidence - cost_of_rung * std::abs(step) / size_of(end()),
                           expected_.lengths.ratio, evidence});
  }
  expected_.lengths.ratio = std::get<1>(best);
  return std::get<2>(best);
}

PieceResult DocumentSearch::align(std::size_t piece, PieceAligner& aligner) const {
  return aligner.align(subject(), corridor_.band(pieces_[piece]), resolution_);
}

void DocumentSearch::add(const PieceResult& result) {
  found_.beads.insert(found_.beads.end(), result.beads.begin(), result.beads.end());
  found_.add_totals(result);
}

bool DocumentSearch::has_few_beads(double share) const {
  constexpr std::uint32_t long_text = 1000;
  const std::uint32_t sentences = std::min(end().source, end().target);
  return sentences >= long_text && sure_.size() < share * sentences;
}

std::size_t DocumentSearch::finish() {
  if (is_given_up_) return 0;
  const Beads earlier = std::exchange(sure_, {});
  auto same = earlier.begin();
  std::size_t fresh = 0;
  for (const Bead& bead : found_.beads) {
    if (!bead.has_two_sides() || bead.probability <= 0.5) continue;
    sure_.push_back(bead);
    while (same != earlier.end() && same->start.source < bead.start.source) ++same;
    if (same == earlier.end() || same->start != bead.start || same->shape != bead.shape) ++fresh;
  }
  is_given_up_ = resolution_ == Resolution::fine && has_few_beads(0.2) && support().evidence < 0;
  if (is_given_up_) sure_.clear();
  return is_given_up_ ? 0 : fresh;
}

/// A lexicon that is learned from false beads lends them some evidence, and the more so the more
/// there are. That of true ones grows several times as fast.
DocumentSearch::Support DocumentSearch::support() const {
  Support support{0, found_.evidence};
  for (const Bead& bead : found_.beads) {
    if (bead.has_two_sides()) {
      support.pairs += bead.probability;
    } else {
      // An excerpt is not to pay for the rest of its book.
      support.evidence += 1 / longest_usual_block;
    }
  }
  return support;
}

bool DocumentSearch::is_related() const {
  const auto [pairs, evidence] = support();
  constexpr double benefit_of_doubt = 2;
  return !is_given_up_ && pairs >= 0.5 &&
         evidence + benefit_of_doubt > pairs * std::min(pairs / 40, 2.0);
}

double DocumentSearch::trust() const {
  const auto [pairs, evidence] = support();
  // In a short text, a few sentences that match by chance do not speak for the rest.
  constexpr std::uint32_t short_text = 60;
  const double sentences = std::min({texts_.source.size(), texts_.target.size(), short_text});
  const double nats = std::max(0.0, evidence) / std::max(pairs, sentences);
  return 1 - std::exp(-nats * nats / 2);
}

void DocumentSearch::learn(const MoveRates& rates, TrainingPairs& training_pairs) {
  expected_.rates = rates;
  expected_.lengths.adapt(texts_, sure_);
  own_ = training_pairs.add(texts_, sure_);
}

}  // namespace interlin::aligner::beads
