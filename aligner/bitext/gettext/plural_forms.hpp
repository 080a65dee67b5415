#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace interlin::aligner {

/// The form that a catalogue's `Plural-Forms` field chooses for `count` things. None if the field
/// has no well-formed `plural=` expression.
std::optional<std::uint64_t> plural_form(std::string_view field, std::uint64_t count);

}  // namespace interlin::aligner
