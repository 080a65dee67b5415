#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "interlin/io/tables/row.hpp"

// How a workbook stores text and numbers (ECMA-376, part 1: 22.9.2.19 and 18.8.30).

namespace interlin::io {

inline constexpr std::size_t max_sheet_rows = 1'048'576;
inline constexpr std::size_t max_sheet_columns = 16'384;

/// Characters that XML cannot hold are spelled `_x000D_`.
std::string escape_for_xlsx(std::string_view text);
std::string unescape_from_xlsx(std::string_view text);

/// The code of a format that a workbook names only by its number. Empty unless it changes what a
/// value means.
std::string_view built_in_format(unsigned id);

/// Whether a format shows a date or a time.
bool is_date_format(std::string_view format);

/// The cell of a number: a date in ISO 8601, a percentage with its sign, or else the 15 digits that
/// a spreadsheet keeps, after any zeros that the format puts in front.
Cell number_cell(double value, std::string format);

}  // namespace interlin::io
