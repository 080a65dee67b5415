#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "aligner/markup/marked_text.hpp"
#include "aligner/words/decoding/decoder.hpp"

namespace interlin::aligner {

/// Something that marks bytes of the plain source: an element, or with an empty extent, a lone tag.
struct Mark {
  /// Its caller's number for it.
  std::size_t id = 0;
  Extent source = {};
  std::vector<Mark> children = {};
  /// It stays in order with its siblings that have this too.
  bool keeps_order = false;

  /// In the raw target.
  Extent target = {};
  bool is_sure = true;
};

/// A pair and how it was aligned. The tokens are extents of the plain texts.
struct MarkedPair {
  const MarkedText& source;
  const MarkedText& target;
  BySide<std::vector<Extent>> tokens;
  const DecodedPair& alignment;
};

/// Gives every mark its place, inside its parent's and apart from its siblings', and sorts siblings
/// by that. No element crosses one of the target's own. Each layer is placed without the others.
void place(std::span<std::vector<Mark>> layers, const MarkedPair& pair);

}  // namespace interlin::aligner
