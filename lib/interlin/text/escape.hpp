#pragma once

#include <string>
#include <string_view>

// Keeping text as text inside other formats.

namespace interlin::text {

/// Appends a JSON string, quotation marks included. It is one line by any tool's idea of a line.
void append_json_string(std::string& json, std::string_view text);

/// Safe in an element and in a quoted attribute. Characters that XML forbids become U+FFFD.
std::string escape_xml(std::string_view text);

}  // namespace interlin::text
