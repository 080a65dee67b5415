#pragma once

#include <string_view>

namespace interlin::aligner {

enum class ForeignFormat { none, xml, conllu };

/// What a file that was given as plain text plainly is instead, by its first line.
ForeignFormat foreign_format(std::string_view first_line);

constexpr std::string_view name_of(ForeignFormat format) {
  return format == ForeignFormat::xml ? "XML" : "CoNLL-U";
}

}  // namespace interlin::aligner
