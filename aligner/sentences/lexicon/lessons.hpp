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

inline constexpr std::uint32_t no_lesson = UINT32_MAX;

/// For each sentence of two texts: the lesson that holds it, or `no_lesson`.
using OwnLessons = BySide<std::vector<std::uint32_t>>;

/// Gathers beads, and links their stems with the word aligner.
class Lessons {
 public:
  /// The texts must outlive the lessons. A bead that repeats an earlier one shares its lesson.
  OwnLessons add(const Texts& texts, std::span<const Bead> beads);

  /// `stems` spells the stems. `execution.memory` bounds the word aligner.
  std::vector<Lesson> link(const text::Vocabulary& stems, const Execution& execution) &&;

 private:
  std::vector<Lesson> lessons_;
  absl::flat_hash_map<std::pair<std::uint64_t, std::uint64_t>, std::uint32_t> by_hash_;
};

}  // namespace interlin::aligner::beads
