#include "aligner/words/training/total_counts.hpp"

#include <algorithm>
#include <functional>

namespace interlin::aligner {

TotalCounts::TotalCounts(const Model& model, const MemoryPlan& memory)
    : links_(memory.pairs / LinkTally::bytes_per_pair) {
  for (const Side side : both_sides) occurrences_[side].resize(model.words[side].size());
}

void TotalCounts::add(BatchCounts& batch) {
  links_.take_from(batch.links);
  batch_overflowed_ = batch_overflowed_ || batch.links.overflowed();
  by_class_.add(batch.by_class, std::identity{});
  for (const Side side : both_sides) {
    for (const auto& [word, count] : batch.occurrences[side]) {
      if (word != no_word) occurrences_[side][word] += to_fixed(count);
    }
  }
}

void TotalCounts::add(const Counts& earlier, Counting counting, Weighting weighting) {
  std::vector<LinkTally::Entry> entries;
  entries.reserve(earlier.links.entries.size() * (counting == Counting::separate ? 2 : 1));
  for (WordId source = 0; source < earlier.links.rows(); ++source) {
    for (const auto& [target, given] : earlier.links[source]) {
      const auto add_entry = [&, to = target](Directions directions, float count) {
        entries.push_back(LinkTally::entry(source, to, directions, weighting.words * count));
      };
      if (counting == Counting::separate) {
        add_entry(Directions::forward, given.source);
        add_entry(Directions::reverse, given.target);
      } else {
        add_entry(Directions::both, given.source);
      }
    }
  }
  links_.add(std::move(entries));
  by_class_.add(earlier.by_class, [&](float count) { return to_fixed(weighting.classes * count); });
  for (const Side side : both_sides) {
    for (WordId word = 0; word < earlier.occurrences[side].size(); ++word) {
      occurrences_[side][word] += to_fixed(weighting.words * earlier.occurrences[side][word]);
    }
  }
}

void TotalCounts::share(Cluster& cluster) {
  links_.share(cluster);
  for (const Side side : both_sides) cluster.sum(occurrences_[side]);
  for (std::vector<FixedCount>* counts : by_class_.arrays()) cluster.sum(*counts);
}

Counts TotalCounts::take() {
  Counts counts;
  counts.links = links_.take_table(occurrences_.source.size());
  counts.by_class.add(by_class_, from_fixed);
  by_class_ = {};
  for (const Side side : both_sides) {
    counts.occurrences[side].resize(occurrences_[side].size());
    std::ranges::transform(occurrences_[side], counts.occurrences[side].begin(), from_fixed);
    std::ranges::fill(occurrences_[side], 0);
  }
  return counts;
}

}  // namespace interlin::aligner
