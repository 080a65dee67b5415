#pragma once

#include <string>
#include <string_view>

namespace interlin::aligner {

// The columns with which a table holds segments whole.
inline constexpr const char* id_heading = "segment_id";
inline constexpr const char* state_heading = "state";
inline constexpr const char* codes_heading = "inline_codes";
/// In that last column: the row has codes, and entities for `<` and `&` outside them.
inline constexpr std::string_view escaped_codes = "escaped";

/// What a spreadsheet's cell would mean as a column's heading.
struct Heading {
  /// In rising order of how surely the cell is a heading at all.
  enum class Kind { unknown, other, generic, code, language, source, target } kind = Kind::unknown;
  std::string language = {};
  /// With the region or the script, where it is given as a tag; or else empty.
  std::string tag = {};
};

/// Reads "English", "pt-BR", "French (Canada)", "Term (EN)", "source_text", "Column 1" and the
/// like.
Heading read_heading(std::string_view cell);

/// "Status", "Usage status" and the like.
bool is_status(std::string_view cell);

}  // namespace interlin::aligner
