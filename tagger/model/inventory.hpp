#pragma once

#include "tagger/model/lexicon.hpp"
#include "tagger/model/tag_list.hpp"
#include "tagger/model/word_list.hpp"

namespace interlin::tagger {

/// The words and tags that a model's tables are indexed by.
struct Inventory {
  WordList words;
  TagList tags;
  TagLimits limits;
};

}  // namespace interlin::tagger
