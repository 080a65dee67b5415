#pragma once

#include <string>
#include <string_view>

// Keeping text as text inside other formats.

namespace interlin::text {

/// Appends a JSON string, quotation marks included. It is one line by any tool's idea of a line.
void append_json_string(std::string& json, std::string_view text);

/// Whether a spreadsheet would take the cell for a formula.
bool could_be_formula(std::string_view cell);
/// Appends a CSV cell, which no spreadsheet takes for a formula.
void append_csv_cell(std::string& line, std::string_view cell);
/// The same for TSV. The cell must hold no tab or line end.
void append_tsv_cell(std::string& line, std::string_view cell);

/// Appends `text` with a space for each tab, line break or other control character.
void append_on_one_line(std::string& line, std::string_view text);
std::string on_one_line(std::string_view text);

/// Safe in an element and in a quoted attribute. Characters that XML forbids become U+FFFD.
std::string escape_xml(std::string_view text);

}  // namespace interlin::text
