#include "aligner/sentences/lexicon/stem_lexicon.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include <absl/container/flat_hash_map.h>

namespace interlin::aligner::beads {
namespace {

/// Every stem counts as seen so often beside the training pairs.
constexpr float prior_occurrences = 2;
/// That a stem stands for itself, if both languages have it equally often.
constexpr double same_stem = 0.7;
/// A translation that has a smaller share would only cost time.
constexpr float least_share = 0.01F;

/// One link for each pair of stems, sorted.
std::vector<StemLink> add_up(std::span<const StemLink> known,
                             std::span<const TrainingPair> training_pairs) {
  absl::flat_hash_map<std::pair<Stem, Stem>, float> counts;
  const auto add = [&](std::span<const StemLink> links) {
    for (const auto& [stems, count] : links) counts[{stems.source, stems.target}] += count;
  };
  add(known);
  for (const TrainingPair& training_pair : training_pairs) add(training_pair.links);
  std::vector<StemLink> links;
  links.reserve(counts.size());
  for (const auto& [stems, count] : counts) links.push_back({{stems.first, stems.second}, count});
  std::ranges::sort(links, {}, [](const StemLink& link) {
    return std::pair(link.stems.source, link.stems.target);
  });
  return links;
}

}  // namespace

StemLexicon::StemLexicon(std::span<const Texts> documents, StemCounts known)
    : known_(std::move(known)) {
  const std::size_t stems = known_.occurrences.source.size();
  BySide<std::vector<double>> frequencies;
  for (const Side side : both_sides) {
    frequencies[side].resize(stems);
    for (const Texts& texts : documents) {
      for (const Stem stem : texts[side].stems(0, texts[side].size())) ++frequencies[side][stem];
    }
    const double total = std::reduce(frequencies[side].begin(), frequencies[side].end());
    for (const double frequency : frequencies[side]) {
      rarities_[side].push_back(total / std::max(frequency, 1.0));
    }
    for (float& occurrences : known_.occurrences[side]) occurrences += prior_occurrences;
  }
  for (Stem stem = 0; stem < stems; ++stem) {
    const auto [fewer, more] = std::minmax(frequencies.source[stem], frequencies.target[stem]);
    if (fewer == 0) continue;
    known_.links.push_back(
        {{stem, stem},
         static_cast<float>(prior_occurrences * same_stem * std::sqrt(fewer / more))});
  }
  learn({});
}

void StemLexicon::learn(std::vector<TrainingPair> training_pairs) {
  training_pairs_ = std::move(training_pairs);
  for (const Side side : both_sides) {
    tables_[side].occurrences = known_.occurrences[side];
    for (const TrainingPair& training_pair : training_pairs_) {
      for (const Stem stem : training_pair.stems[side]) ++tables_[side].occurrences[stem];
    }
  }
  const std::vector<StemLink> links = add_up(known_.links, training_pairs_);
  for (const Side side : both_sides) {
    Table& table = tables_[side];
    table.entries.build(stem_count(), [&](auto put) {
      for (const auto& [stems, count] : links) {
        if (count >= least_share * table.occurrences[stems[side]])
          put(stems[side], {stems[other(side)], count});
      }
    });
  }
}

}  // namespace interlin::aligner::beads
