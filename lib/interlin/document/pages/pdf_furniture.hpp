#pragma once

#include <cstddef>
#include <vector>

#include "interlin/document/pages/pdf_lines.hpp"

namespace interlin::document {

/// Drops the running heads, the page numbers and the table of contents. Returns how many lines
/// those were.
std::size_t drop_furniture(std::vector<PrintedPage>& pages);

}  // namespace interlin::document
