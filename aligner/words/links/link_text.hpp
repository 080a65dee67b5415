#pragma once

#include <string>

#include "aligner/words/links/link_reader.hpp"
#include "interlin/aligner/links.hpp"

// Links to and from `i-j` text.

namespace interlin::aligner {

/// Appends "0-0 1-2", without a line end.
void append_links(std::string& text, const Links& links);

/// The links of the line that `reader` gave last. Throws BadLine for a position past the limit.
Links links_of(const LinkLine& line, const LinkReader& reader);

}  // namespace interlin::aligner
