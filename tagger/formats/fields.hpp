#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "interlin/io/line_reader.hpp"

namespace interlin::tagger {

/// Whether a line holds nothing but spaces and tabs.
inline bool is_blank(std::string_view line) {
  return line.find_first_not_of(" \t") == std::string_view::npos;
}

/// The columns that a header names, from 0.
struct TitledColumns {
  std::size_t word = 0;
  /// The first of those that hold tags.
  std::optional<std::size_t> tag;
};

/// Nothing unless the cells are a header, which names the words' column and another.
std::optional<TitledColumns> titled_columns(std::span<const std::string_view> cells);

/// The tag in a field, in NFC; empty for "_". Throws Error.
std::string tag_in(std::string_view field);
/// The same for a field of the last line given. Throws BadLine.
std::string tag_in(std::string_view field, const io::LineReader& lines);

}  // namespace interlin::tagger
