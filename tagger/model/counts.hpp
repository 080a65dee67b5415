#pragma once

#include "tagger/model/count_table.hpp"
#include "tagger/model/tag_list.hpp"

namespace interlin::tagger {

/// Two labels as one column of a `CountTable`.
inline constexpr std::uint32_t label_range = 1U << 16;
constexpr std::uint32_t pair_of(Label first, Label second) {
  return (first * label_range) + second;
}

/// The part of `row` whose pairs begin with `first`.
inline CountTable::Row pairs_from(CountTable::Row row, Label first) {
  return row.slice(pair_of(first, 0), pair_of(first + 1, 0));
}

/// All that the hidden Markov model counts in a tagged corpus.
struct Counts {
  CountTable form_tags;  // By form: its tags.
  CountTable key_tags;   // By key: its tags.
  CountTable before;     // By key: pairs of its tag and the tag before it.
  CountTable after;      // By key: pairs of its tag and the tag after it.
  CountTable trigrams;   // By tag: pairs of the next two tags.
};

}  // namespace interlin::tagger
