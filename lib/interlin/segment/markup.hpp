#pragma once

#include <cstddef>
#include <string_view>

// What software strings and web text hold besides words.

namespace interlin::segment {

/// What the name of a placeholder or of an identifier is made of.
inline constexpr std::string_view name_bytes =
    "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Whether `markup_length` can be above 0 at this byte.
inline bool may_start_markup(char byte) {
  return byte == '%' || byte == '<' || byte == '{' || byte == '$' || byte == '&';
}

/// The bytes taken by the tag (`<b>`), entity (`&nbsp;`) or placeholder that starts at `offset`, or
/// 0 if none does. Placeholders are those of printf, Python and ICU, and `%1`, `%name%` and
/// `$name`.
std::size_t markup_length(std::string_view text, std::size_t offset);

/// The same, and quick where no markup starts.
inline std::size_t markup_at(std::string_view text, std::size_t offset) {
  return may_start_markup(text[offset]) ? markup_length(text, offset) : 0;
}

}  // namespace interlin::segment
