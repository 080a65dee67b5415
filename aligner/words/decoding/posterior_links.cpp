#include "aligner/words/decoding/posterior_links.hpp"

#include <algorithm>

#include "aligner/words/decoding/calibration.hpp"

namespace interlin::aligner {
namespace {

constexpr float threshold = 0.5F;

Link moved(Link link, Side side, std::uint32_t position) {
  (side == Side::source ? link.source : link.target) = position;
  return link;
}

/// Whether a neighbour of the link's word on `side` surely has the same partner. Two words then
/// stand for one, as the halves of a compound do, and a near miss is worth accepting.
bool has_sure_neighbour(const Link& link, Side side, const PairView& pair,
                        const LinkPosteriors& posteriors) {
  const auto is_sure = [&](std::uint32_t neighbour) {
    const Link beside = moved(link, side, neighbour);
    return neighbour < pair.length(side) &&
           posteriors.mean(beside.source, beside.target) > threshold;
  };
  return is_sure(link.position(side) - 1) || is_sure(link.position(side) + 1);
}

}  // namespace

void PosteriorLinker::link(const PairView& pair, const LinkPosteriors& posteriors,
                           const ClassAffinity& affinity, bool carefully, Links& links) {
  links.clear();
  for (const Side side : both_sides) first_links_[side].assign(pair.length(side), unlinked);
  near_misses_.clear();
  // Which links pass is unpredictable, so each is written and then kept or not.
  kernels::grow_to(candidates_, posteriors.size());
  std::size_t count = 0;
  for (const LikelyLink& link : posteriors) {
    candidates_[count] = link;
    count += link.mean() > threshold / 2 ? 1 : 0;
  }
  for (const LikelyLink& link : std::span(candidates_).first(count)) {
    const float mean = std::min(1.0F, link.mean());
    if (mean > threshold) {
      accept({link.source, link.target, carefully ? calibrated(mean, pair.is_encoded()) : mean},
             links);
    } else {
      near_misses_.push_back({link.source, link.target, calibrated_extension(mean)});
    }
  }
  if (!carefully) return;
  const std::size_t sure = links.size();
  for (const Link& link : near_misses_) {
    const auto extends = [&](Side side) {
      return !is_linked(side, link.position(side)) &&
             has_sure_neighbour(link, side, pair, posteriors);
    };
    if (extends(Side::source) || extends(Side::target)) accept(link, links);
  }
  for (const Side side : both_sides) attach(side, pair, posteriors, affinity, links);
  if (links.size() > sure) std::sort(links.begin(), links.end());
}

void PosteriorLinker::accept(const Link& link, Links& links) {
  for (const Side side : both_sides) {
    std::uint32_t& first = first_links_[side][link.position(side)];
    if (first == unlinked || link < links[first]) first = links.size();
  }
  links.push_back(link);
}

/// Whether a phrase goes on at `position` with a content word that is translated after `partner`.
bool PosteriorLinker::goes_on(Side side, const PairView& pair, std::uint32_t position,
                              std::uint32_t partner, const Links& links) const {
  if (position >= pair.length(side) || !is_linked(side, position)) return false;
  const Word& word = pair.at(side, position).word;
  return !word.is_function_word && !word.is_punctuation &&
         links[first_links_[side][position]].position(other(side)) > partner;
}

/// Gives a phrase opener that has no counterpart, such as an article in a language pair where only
/// one side has articles, the first link of the next word.
void PosteriorLinker::attach(Side side, const PairView& pair, const LinkPosteriors& posteriors,
                             const ClassAffinity& affinity, Links& links) {
  constexpr float most_own_evidence = 0.25F;
  constexpr float marking = 1.8F;
  for (std::uint32_t position = 0; position + 1 < pair.length(side); ++position) {
    if (pair.at(side, position).word.habit != PhraseHabit::opens || is_linked(side, position))
      continue;
    const Word& host = pair.at(side, position + 1).word;
    if (host.habit == PhraseHabit::opens || host.is_punctuation || !is_linked(side, position + 1))
      continue;

    Link link = moved(links[first_links_[side][position + 1]], side, position);
    // An unlinked word just before the partner may be the counterpart after all.
    const std::uint32_t partner_position = link.position(other(side));
    if (partner_position > 0 && !is_linked(other(side), partner_position - 1)) continue;

    // The host may be an adjective, where the opener belongs with the noun. Then its partner must
    // show the opener, as an ending for the definite form does.
    const bool is_shown =
        affinity.of_preceding(side, pair.at(side, position).word.word_class,
                              pair.at(other(side), partner_position).word.word_class) >= marking;
    if (!is_shown && goes_on(side, pair, position + 2, partner_position, links)) continue;

    float own_evidence = 0;
    for (const LikelyLink& each : posteriors)
      own_evidence += each.position(side) == position ? each.mean() : 0;
    link.attached = true;
    link.probability = calibrated_attachment(link.probability);
    if (own_evidence < most_own_evidence) links.push_back(link);
  }
}

}  // namespace interlin::aligner
