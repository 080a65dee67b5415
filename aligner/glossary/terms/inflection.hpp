#pragma once

#include <string_view>

// Telling inflected forms by their spelling alone. All text here is a run's key.

namespace interlin::aligner {

/// Whether two phrases are the same but for their words' endings.
bool are_inflections(std::string_view first, std::string_view second);

/// How often `text` has all the words of `phrase`, in any order, inflected or inside compounds.
std::size_t count_uses(std::string_view text, std::string_view phrase);

}  // namespace interlin::aligner
