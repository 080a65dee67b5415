#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "interlin/classifier/weights.hpp"
#include "interlin/text/vocabulary.hpp"
#include "tagger/model/labels.hpp"

namespace interlin::tagger {

/// More distinct tags than this mean that the wrong column is being read.
inline constexpr std::size_t most_tags = 8000;

/// What to tell a user who has passed `most_tags`.
std::string too_many_tags();

/// The label of the places before and after a sentence.
inline constexpr Label edge = 0;

/// The names of a model's labels: the empty one of `edge`, then the tags by falling frequency.
using TagList = text::Vocabulary;

/// Whether `name` can stand in a tag's column: it is not "_" and has no white space.
bool is_tag_name(std::string_view name);

/// The tags as a classifier's outcomes. In a large tag set, tags that have the same character at
/// the same place share a part, since such sets spell out case, number and the like.
classifier::Outcomes outcomes_of(const TagList& tags);

}  // namespace interlin::tagger
