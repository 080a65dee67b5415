#pragma once

#include <string_view>

namespace interlin::document {

enum class ForeignFormat { none, xml, html, conllu };

/// What a file that was given as plain text plainly is instead, by its first line.
ForeignFormat foreign_format(std::string_view first_line);

/// What messages call it.
std::string_view name_of(ForeignFormat format);

}  // namespace interlin::document
