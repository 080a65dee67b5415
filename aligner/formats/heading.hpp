#pragma once

#include <string>
#include <string_view>

namespace interlin::aligner {

/// What a spreadsheet's cell would mean as a column's heading.
struct Heading {
  /// In rising order of how surely the cell is a heading at all.
  enum class Kind { unknown, other, generic, code, language, source, target } kind = Kind::unknown;
  std::string language = {};
};

/// Reads "English", "pt-BR", "French (Canada)", "Term (EN)", "source_text", "Column 1" and the
/// like.
Heading read_heading(std::string_view cell);

/// "Status", "Usage status" and the like.
bool is_status(std::string_view cell);

}  // namespace interlin::aligner
