#pragma once

#include <cstddef>
#include <span>
#include <string>

#include <fmt/format.h>

#include "interlin/execution/progress.hpp"
#include "interlin/tagger/sentence.hpp"
#include "tagger/model/tag_list.hpp"

namespace interlin::tagger {

/// Counts the words that keep a tag which the model lacks.
class ForeignTags {
 public:
  void add(std::span<const Sentence> sentences, const TagList& tags) {
    for (const Sentence& sentence : sentences) {
      for (const Word& word : sentence.words) {
        if (word.has_tag() && tags.find(word.tag) == text::no_word && count_++ == 0)
          first_ = word.tag;
      }
    }
  }

  void warn(Progress& progress) const {
    if (count_ == 0) return;
    progress.warn(fmt::format(
        "the model lacks the tags of {} of the words, such as '{}'; they keep them, but their "
        "lemmas and features are those of the tags that the model would give",
        count_, first_));
  }

 private:
  std::size_t count_ = 0;
  std::string first_;
};

}  // namespace interlin::tagger
