#include "aligner/words/training/batch_counts.hpp"

#include <algorithm>

namespace interlin::aligner {
namespace {

/// Links go to the tally in runs of this many, so that it can fetch their slots ahead.
constexpr std::size_t pending_links = 4096;
/// A long pair's links are selected in parts, to keep the buffer small.
constexpr std::size_t rows_at_once = 64;

/// A link less likely than this is not counted. The longer a pair, the thinner its first guesses
/// are spread, so the less they must reach.
float least_count(const PairView& pair) {
  return std::clamp(0.1F / pair.cells.size(), 2 * count_unit, 2e-4F);
}

/// The product, and a little of the mean, so that a link which one direction doubts can recover.
constexpr auto agreed = [](float forward, float reverse) {
  constexpr float of_mean = 0.01F;
  return (1 - of_mean) * forward * reverse + of_mean * (forward + reverse) / 2;
};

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
    for (std::size_t row = 0; row < pair.length(Side::source); row += rows_at_once) {
      const auto cells =
          inference.posteriors().select(value, least_count(pair), cells_, row, rows_at_once);
      add_links(pair, cells, directions);
      if (count_classes && counting == Counting::product) add_class_links(inference, cells);
    }
  };
  if (counting == Counting::separate) {
    count(Directions::forward, [](float forward, float) { return forward; });
    count(Directions::reverse, [](float, float reverse) { return reverse; });
  } else if (counting == Counting::mean) {
    count(Directions::both, [](float forward, float reverse) { return (forward + reverse) / 2; });
  } else {
    count(Directions::both, agreed);
  }
}

void BatchCounts::add_class_links(const PairInference& inference,
                                  std::span<const ScoredCell> cells) {
  for (const auto& [i, j, expected] : cells) {
    const auto source = ClassAffinity::key_of(Side::source, inference.context(Side::source, i));
    const auto target = ClassAffinity::key_of(Side::target, inference.context(Side::target, j));
    for (const auto cell : ClassAffinity::cells_of(source, target)) {
      by_class.links[cell] += to_fixed(expected);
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
    if (pending_.size() == pending_links) flush();
  }
}

void BatchCounts::flush() {
  links.add(pending_);
  pending_.clear();
}

}  // namespace interlin::aligner
