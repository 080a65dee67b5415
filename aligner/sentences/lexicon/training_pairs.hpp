#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <absl/container/flat_hash_map.h>

#include "aligner/sentences/lexicon/stem_lexicon.hpp"
#include "aligner/sentences/model/bead.hpp"
#include "interlin/execution/execution.hpp"

namespace interlin::aligner::beads {

inline constexpr std::uint32_t no_training_pair = UINT32_MAX;

/// For each sentence of two texts: the training pair that holds it, or `no_training_pair`.
using PairOfSentence = BySide<std::vector<std::uint32_t>>;

/// Gathers beads, and links their stems with the word aligner.
class TrainingPairs {
 public:
  /// The texts must outlive the training pairs. A bead that repeats an earlier one shares its
  /// training pair.
  PairOfSentence add(const Texts& texts, std::span<const Bead> beads);

  /// `stems` spells the stems. `execution.memory` bounds the word aligner.
  std::vector<TrainingPair> link(const text::Vocabulary& stems, const Execution& execution) &&;

 private:
  std::vector<TrainingPair> training_pairs_;
  absl::flat_hash_map<std::pair<std::uint64_t, std::uint64_t>, std::uint32_t> by_hash_;
};

}  // namespace interlin::aligner::beads
