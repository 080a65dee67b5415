#pragma once

#include <limits>
#include <vector>

#include "tagger/model/labels.hpp"
#include "tagger/model/word_list.hpp"

namespace interlin::tagger {

/// The tag of a word that has none.
inline constexpr Label unlabelled = std::numeric_limits<Label>::max();

/// A sentence as the trainers see it: the ids of its forms and of their tags.
struct CodedSentence {
  std::vector<WordId> forms;
  std::vector<Label> tags;
};

}  // namespace interlin::tagger
