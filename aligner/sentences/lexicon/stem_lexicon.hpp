#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "aligner/sentences/model/text.hpp"
#include "interlin/containers/grouping.hpp"

namespace interlin::aligner::beads {

/// How often two stems were seen as translations.
struct StemLink {
  BySide<Stem> stems;
  float count;
};

/// Links, and how often each stem had the chance of one.
struct StemCounts {
  explicit StemCounts(std::size_t stems)
      : occurrences{std::vector<float>(stems), std::vector<float>(stems)} {}

  std::vector<StemLink> links;
  BySide<std::vector<float>> occurrences;
};

/// A bead that the lexicon has learned from. Its own sentences must be judged without it, or a
/// wrong bead would confirm itself.
struct TrainingPair {
  BySide<std::span<const Stem>> stems;
  std::vector<StemLink> links = {};
};

/// Which stems translate which, in both directions.
class StemLexicon {
 public:
  struct Entry {
    Stem translation;
    float count;
  };

  /// What holds before any bead is found: what is `known`, and that a stem may stand for itself.
  StemLexicon(std::span<const Texts> documents, StemCounts known);

  /// Replaces the training pairs.
  void learn(std::vector<TrainingPair> training_pairs);
  const TrainingPair& training_pair(std::size_t index) const { return training_pairs_[index]; }

  std::size_t stem_count() const { return rarities_.source.size(); }
  std::span<const Entry> translations(Side side, Stem stem) const {
    return tables_[side].entries[stem];
  }
  /// An entry's count over this is the probability of its translation.
  float occurrences(Side side, Stem stem) const { return tables_[side].occurrences[stem]; }
  /// The inverse of a stem's share of its side.
  float rarity(Side side, Stem stem) const { return rarities_[side][stem]; }

 private:
  struct Table {
    Grouping<Entry> entries;
    std::vector<float> occurrences;
  };

  StemCounts known_;
  BySide<std::vector<float>> rarities_;
  std::vector<TrainingPair> training_pairs_;
  BySide<Table> tables_;
};

}  // namespace interlin::aligner::beads
