#pragma once

#include <string>

#include "tagger/model/tag_limits.hpp"

namespace interlin::tagger {

/// Reads lines of `word<TAB>tag<TAB>tag...`. A word on several lines has the tags of them all. With
/// `known`, a tag outside it is an error. Throws BadLine.
Lexicon read_lexicon(const std::string& path, const std::string& encoding = {},
                     const TagList* known = nullptr);

}  // namespace interlin::tagger
