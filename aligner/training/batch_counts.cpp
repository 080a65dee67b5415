#include "aligner/training/batch_counts.hpp"

#include <algorithm>

#include "aligner/knob.hpp"

namespace interlin::aligner {
namespace {

/// Links go to the tally in runs of this many, so that it can fetch their slots ahead.
constexpr std::size_t run_length = 4096;

}  // namespace

void BatchCounts::reset(const PairBatch& batch, Counting counting) {
  counting_ = counting;
  links.clear();
  for (const Side side : both_sides) occurrences[side].assign(batch.sides[side].forms.size(), {});
  for (std::vector<FixedCount>* counts : by_class.arrays()) std::ranges::fill(*counts, 0);
}

void BatchCounts::add(const PairView& pair, const PairInference& inference, bool count_classes) {
  for (const Side side : both_sides) {
    for (const FormId form : pair.tokens[side]) {
      occurrences[side][form] = {pair.words[side][form].word.id(),
                                 occurrences[side][form].count + 1};
    }
  }
  const float least = count_classes ? KNOB(least, 1e-4) : KNOB(least2, 1e-4);
  const auto count = [&](std::size_t i, std::size_t j, Directions directions, float expected) {
    if (expected < least) return;
    const WordId source = pair.at(Side::source, i).word.id();
    const WordId target = pair.at(Side::target, j).word.id();
    if (source == no_word || target == no_word) return;
    pending_.push_back(LinkTally::entry(source, target, directions, expected));
    if (!count_classes || counting_ != Counting::product) return;
    for (const std::size_t cell : ClassAffinity::cells_of(inference.context(Side::source, i),
                                                          inference.context(Side::target, j))) {
      by_class.links[cell] += to_fixed(expected);
    }
  };

  for (std::size_t i = 0; i < pair.length(Side::source); ++i) {
    inference.posteriors().for_each_in_row(i, [&](std::size_t j, float forward, float reverse) {
      if (counting_ == Counting::product) {
        count(i, j, Directions::both, forward * reverse);
      } else if (counting_ == Counting::mean) {
        count(i, j, Directions::both, (forward + reverse) / 2);
      } else {
        count(i, j, Directions::forward, forward);
        count(i, j, Directions::reverse, reverse);
      }
    });
    if (pending_.size() >= run_length) finish();
  }
}

void BatchCounts::finish() {
  links.add(pending_);
  pending_.clear();
}

}  // namespace interlin::aligner
