#pragma once

#include <string_view>

#include "aligner/glossary/terms/inflection.hpp"

namespace interlin::aligner {

/// Whether `text` has all the words of `phrase`, in any order, inflected or as parts of compounds.
/// Both are keys, in the language of the `inflections`.
bool uses_phrase(std::string_view text, std::string_view phrase, const Inflections& inflections);

}  // namespace interlin::aligner
