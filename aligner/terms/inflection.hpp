#pragma once

#include <optional>
#include <string_view>
#include <utility>

// Telling inflected forms by their spelling alone. All text here is a run's key.

namespace interlin::aligner {

/// The two endings in which words differ, if they share a stem that is longer than those.
std::optional<std::pair<std::string_view, std::string_view>> differing_endings(
    std::string_view first, std::string_view second);

/// Whether two phrases are the same but for their words' endings.
bool are_inflections(std::string_view first, std::string_view second);

/// How often `text` has all the words of `phrase`, in any order, inflected or inside compounds.
std::size_t count_uses(std::string_view text, std::string_view phrase);

}  // namespace interlin::aligner
