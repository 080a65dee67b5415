#pragma once

#include <string>
#include <string_view>

#include "interlin/segment/spelling.hpp"

namespace interlin::tagger {

// The tagger sees a word's spelling as the segmenter does.

using segment::canonical;
using segment::key_of;
using segment::Shape;
using segment::shape_of;
using segment::WordKind;

/// A key without the accents on its letters.
std::string without_accents(std::string_view key);

}  // namespace interlin::tagger
