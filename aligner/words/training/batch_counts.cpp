#include "aligner/words/training/batch_counts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace interlin::aligner {
namespace {

/// Links go to the tally in runs of this many, which it can sort within the cache.
constexpr std::size_t pending_links = 1 << 15;

/// A link less likely than this is not counted. The longer a pair, the thinner its first guesses
/// are spread, so the less they must reach.
float least_count(const PairView& pair) {
  return std::clamp(0.1F / pair.cells.size(), 2 * count_unit, 2e-4F);
}

/// The product, and a little of the mean, so that a link which one direction doubts can recover.
constexpr float of_mean = 0.01F;
float agreed(const LikelyLink& link) {
  return (1 - of_mean) * link.given.source * link.given.target + of_mean * link.mean();
}

/// How many pairs of words one batch may count. Several batches are under way at once, so each
/// gets about a hundredth of the memory, or what an ordinary batch needs if the model has room.
std::size_t most_pairs(const MemoryPlan& memory) {
  constexpr std::size_t ordinary = 150'000;
  return std::max(memory.total / 2048,
                  std::min(ordinary, memory.pairs / LinkTally::bytes_per_pair / 2));
}

}  // namespace

void BatchCounts::reset(const PairBatch& batch, const MemoryPlan& memory) {
  links.clear(most_pairs(memory));
  pending_.resize(pending_links);
  for (const Side side : both_sides) occurrences[side].assign(batch.sides[side].forms.size(), {});
  for (std::vector<FixedCount>* counts : by_class.arrays()) std::ranges::fill(*counts, 0);
}

float BatchCounts::least_mean(const PairView& pair, Counting counting) {
  const float least = least_count(pair);
  if (counting != Counting::product) return least / 2;
  // The product is at most the square of the mean.
  return 2 * least / (of_mean + std::sqrt(of_mean * of_mean + 4 * least));
}

void BatchCounts::add(const PairView& pair, LinkPosteriors posteriors, Counting counting,
                      bool count_classes) {
  for (const Side side : both_sides) {
    for (std::size_t position = 0; position < pair.length(side); ++position) {
      Occurrences& seen = occurrences[side][pair.tokens[side][position]];
      seen = {pair.at(side, position).word.id(), seen.count + 1};
    }
  }

  const float least = least_count(pair);
  const auto count = [&](const LikelyLink& link, Directions directions, float expected) {
    const WordId source = pair.at(Side::source, link.source).word.id();
    const WordId target = pair.at(Side::target, link.target).word.id();
    if (expected <= least || source == no_word || target == no_word) return;
    pending_[pending_count_] = LinkTally::entry(source, target, directions, expected);
    if (++pending_count_ == pending_links) flush();
  };
  for (const LikelyLink& link : posteriors) {
    if (counting == Counting::separate) {
      count(link, Directions::forward, link.given.source);
      count(link, Directions::reverse, link.given.target);
      continue;
    }
    const float expected = counting == Counting::mean ? link.mean() : agreed(link);
    count(link, Directions::both, expected);
    if (!count_classes || counting != Counting::product || expected <= least) continue;
    for (const auto cell : ClassAffinity::cells_of(
             ClassAffinity::key_of(Side::source, pair.context(Side::source, link.source)),
             ClassAffinity::key_of(Side::target, pair.context(Side::target, link.target)))) {
      by_class.links[cell] += to_fixed(expected);
    }
  }
}

void BatchCounts::flush() {
  links.add({pending_.data(), pending_.data() + std::exchange(pending_count_, 0)});
}

}  // namespace interlin::aligner
