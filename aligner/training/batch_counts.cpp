#include "aligner/training/batch_counts.hpp"

#include <algorithm>
#include <functional>

namespace interlin::aligner {
namespace {

/// A link less likely than this is not counted. Ten times as much begins to cost accuracy.
constexpr float least_count = 2e-4F;

/// Links go to the tally in runs of this many, so that it can fetch their slots ahead.
constexpr std::size_t run_length = 4096;

}  // namespace

void BatchCounts::reset(const PairBatch& batch, const MemoryPlan& memory) {
  links.clear(memory.pairs / LinkTally::bytes_per_pair / 2);
  for (const Side side : both_sides) occurrences[side].assign(batch.sides[side].forms.size(), {});
  for (std::vector<FixedCount>* counts : by_class.arrays()) std::ranges::fill(*counts, 0);
}

void BatchCounts::add(const PairView& pair, const PairInference& inference, Counting counting,
                      bool count_classes) {
  for (const Side side : both_sides) {
    for (std::size_t position = 0; position < pair.length(side); ++position) {
      Occurrences& seen = occurrences[side][pair.tokens[side][position]];
      seen = {pair.at(side, position).word.id(), seen.count + 1};
    }
  }

  const auto count = [&](Directions directions, auto value) {
    const auto cells = inference.posteriors().select(value, least_count, cells_);
    add_links(pair, cells, directions);
    return cells;
  };
  if (counting == Counting::separate) {
    count(Directions::forward, [](float forward, float) { return forward; });
    count(Directions::reverse, [](float, float reverse) { return reverse; });
  } else if (counting == Counting::mean) {
    count(Directions::both, [](float forward, float reverse) { return (forward + reverse) / 2; });
  } else if (const auto agreed = count(Directions::both, std::multiplies{}); count_classes) {
    for (const auto& [i, j, expected] : agreed) {
      const auto source = ClassAffinity::key_of(Side::source, inference.context(Side::source, i));
      const auto target = ClassAffinity::key_of(Side::target, inference.context(Side::target, j));
      for (const auto cell : ClassAffinity::cells_of(source, target)) {
        by_class.links[cell] += to_fixed(expected);
      }
    }
  }
}

void BatchCounts::add_links(const PairView& pair, std::span<const ScoredCell> cells,
                            Directions directions) {
  for (const auto& [i, j, expected] : cells) {
    const WordId source = pair.at(Side::source, i).word.id();
    const WordId target = pair.at(Side::target, j).word.id();
    if (source == no_word || target == no_word) continue;
    pending_.push_back(LinkTally::entry(source, target, directions, expected));
    if (pending_.size() == run_length) flush();
  }
}

void BatchCounts::flush() {
  links.add(pending_);
  pending_.clear();
}

}  // namespace interlin::aligner
