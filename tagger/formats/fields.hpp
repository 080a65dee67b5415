#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/io/line_reader.hpp"

namespace interlin::tagger {

/// Whether a line holds nothing but spaces and tabs.
inline bool is_blank(std::string_view line) {
  return line.find_first_not_of(" \t") == std::string_view::npos;
}

/// Replaces `fields` with the tab-separated fields of `line`, without the empty ones at its end.
void split_at_tabs(std::string_view line, std::vector<std::string_view>& fields);

/// Takes the quotation marks off a row in which a spreadsheet has put them around every field.
void unquote(std::span<std::string_view> fields);

/// If the fields are titles, of a column of words and then others, the first of those that hold
/// tags.
std::optional<std::size_t> titled_tag_column(std::span<const std::string_view> fields);

/// The tag in a field of the last line given, in NFC; empty for "_". Throws BadLine.
std::string tag_in(std::string_view field, const io::LineReader& lines);

}  // namespace interlin::tagger
