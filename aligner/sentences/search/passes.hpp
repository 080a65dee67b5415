#pragma once

#include <span>
#include <vector>

#include "aligner/sentences/lexicon/stem_lexicon.hpp"
#include "aligner/sentences/model/bead.hpp"
#include "interlin/execution/execution.hpp"

namespace interlin::aligner::beads {

/// What the program itself takes, and what each thread needs for the largest piece.
inline constexpr std::size_t fixed_bytes = std::size_t{28} << 20;
inline constexpr std::size_t thread_bytes = std::size_t{48} << 20;

struct FoundBeads {
  /// In order. A sentence without a translation has one of its own.
  Beads beads;
  bool are_related = true;
};

/// Aligns each pair of texts, and learns from all of them together.
/// `execution.memory` is what the work may take beyond its arguments.
std::vector<FoundBeads> find_beads(std::span<const Texts> documents, const text::Vocabulary& stems,
                                   StemCounts known, const Execution& execution);

}  // namespace interlin::aligner::beads
