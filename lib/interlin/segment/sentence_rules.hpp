#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "interlin/segment/abbreviations.hpp"

// Where sentences end, for text that no treebank describes.

namespace interlin::segment {

/// A place where punctuation may have ended a sentence.
struct SentenceGap {
  /// The byte of the paragraph at which the next one would start.
  std::size_t next = 0;
  bool is_break = false;
  /// Whether the rules leave no room for a treebank to know better.
  bool is_certain = false;
  /// Where the marks of notes start, which belong to the sentence before. They reach to `next`.
  std::size_t notes = 0;
};

/// Whether this is the mark of an item in a list: `b)`, `(12)` or `3.`.
bool is_item_mark(std::string_view chunk);

/// In order. `paragraph` must have no line ends.
std::vector<SentenceGap> find_sentence_gaps(std::string_view paragraph,
                                            const Abbreviations& abbreviations);

/// Views into `paragraph`, which hold all but the white space between its sentences.
std::vector<std::string_view> split_sentences(std::string_view paragraph,
                                              const Abbreviations& abbreviations);

}  // namespace interlin::segment
