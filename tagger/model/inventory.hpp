#pragma once

#include "tagger/model/tag_limits.hpp"
#include "tagger/model/tag_list.hpp"
#include "tagger/model/word_list.hpp"

namespace interlin::tagger {

/// The words and tags that a model's tables are indexed by.
struct Inventory {
  WordList words;
  TagList tags;
  TagLimits limits;
  /// The one tag of an emoji that training has not met, or `edge` to guess it.
  Label emoji_tag = edge;
};

}  // namespace interlin::tagger
