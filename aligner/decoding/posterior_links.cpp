#include "aligner/decoding/posterior_links.hpp"

#include <algorithm>

#include "aligner/knob.hpp"

namespace interlin::aligner {
namespace {

std::uint32_t position_of(const Link& link, Side side) {
  return side == Side::source ? link.source : link.target;
}

Link moved(Link link, Side side, std::uint32_t position) {
  (side == Side::source ? link.source : link.target) = position;
  return link;
}

}  // namespace

void PosteriorLinker::link(const PairView& pair, const LinkPosteriors& posteriors, float threshold,
                           bool complete_phrases, Links& links) {
  links.clear();
  near_misses_.clear();
  threshold = KNOB(thr, 0) ? KNOB(thr, 0) : threshold;
  const float near_threshold = threshold * KNOB(grow, 0.5);
  for (const Side side : both_sides) first_links_[side].assign(pair.length(side), unlinked);
  for (std::uint32_t i = 0; i < pair.length(Side::source); ++i) {
    posteriors.for_each_in_row(i, [&](std::uint32_t j, float forward, float reverse) {
      const float probability = (forward + reverse) / 2;
      if (probability <= near_threshold) return;
      if (probability > threshold) {
        accept({i, j, std::min(1.0F, probability)}, links);
      } else {
        near_misses_.push_back({i, j, probability});
      }
    });
  }
  if (!complete_phrases) return;
  grow(pair, posteriors, threshold, links);
  for (const Side side : both_sides) attach(side, pair, posteriors, links);
  std::sort(links.begin(), links.end());
}

void PosteriorLinker::accept(const Link& link, Links& links) {
  for (const Side side : both_sides) {
    std::uint32_t& first = first_links_[side][position_of(link, side)];
    if (first == unlinked || link < links[first]) first = links.size();
  }
  links.push_back(link);
}

/// Accepts a near miss if one of its words is unlinked, and that word's neighbour has the same
/// partner: two words for one, such as the halves of a compound.
void PosteriorLinker::grow(const PairView& pair, const LinkPosteriors& posteriors, float threshold,
                           Links& links) {
  const auto extends = [&](const Link& link, Side side) {
    const std::uint32_t position = position_of(link, side);
    const auto is_sure = [&](std::uint32_t neighbour) {
      const Link beside = moved(link, side, neighbour);
      return neighbour < pair.length(side) &&
             posteriors.mean(beside.source, beside.target) > threshold;
    };
    return !is_linked(side, position) && (is_sure(position - 1) || is_sure(position + 1));
  };
  for (const Link& link : near_misses_) {
    if (extends(link, Side::source) || extends(link, Side::target)) accept(link, links);
  }
}

/// Gives a leaning word that has no counterpart, such as an article in a language pair where only
/// one side has articles, the link of the word that it leans on.
void PosteriorLinker::attach(Side side, const PairView& pair, const LinkPosteriors& posteriors,
                             Links& links) {
  for (std::uint32_t position = 0; position < pair.length(side); ++position) {
    const Leaning leaning = pair.at(side, position).word.leaning;
    if (leaning == Leaning::none || is_linked(side, position)) continue;
    const int step = leaning == Leaning::to_next ? 1 : -1;
    const std::uint32_t host = position + step;
    if (host >= pair.length(side) || !is_linked(side, host)) continue;
    const Word& host_word = pair.at(side, host).word;
    if (host_word.leaning != Leaning::none || host_word.is_punctuation) continue;

    Link link = moved(links[first_links_[side][host]], side, position);
    // An unlinked word in the same place beside the partner may be the counterpart after all.
    const std::uint32_t rival = position_of(link, other(side)) - step;
    if (rival < pair.length(other(side)) && !is_linked(other(side), rival)) continue;

    float own_evidence = 0;
    for (std::uint32_t partner = 0; partner < pair.length(other(side)); ++partner) {
      const Link candidate = moved(link, other(side), partner);
      own_evidence += posteriors.mean(candidate.source, candidate.target);
    }
    link.attached = true;
    if (own_evidence < KNOB(own, 0.1F)) links.push_back(link);
  }
}

}  // namespace interlin::aligner
