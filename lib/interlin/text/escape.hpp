#pragma once

#include <string>
#include <string_view>

// Keeping text as text inside other formats.

namespace interlin::text {

/// Appends a JSON string, quotation marks included. It is one line by any tool's idea of a line.
void append_json_string(std::string& json, std::string_view text);

/// Appends `text` with a space for each tab, line break or other control character.
void append_on_one_line(std::string& line, std::string_view text);
std::string on_one_line(std::string_view text);

/// Any bytes as text: a NUL, and each byte that is not valid UTF-8, is spelled `\xE9`.
std::string escape_invalid_bytes(std::string_view bytes);

/// XML 1.0 has no way to write most control characters.
bool can_be_in_xml(std::string_view text);
/// For an element, or for an attribute in quotation marks. Characters that XML forbids become
/// U+FFFD.
std::string escape_xml(std::string_view text, bool is_attribute = false);

}  // namespace interlin::text
