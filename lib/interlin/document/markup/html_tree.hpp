#pragma once

#include <string_view>

#include "interlin/document/allowance.hpp"
#include "interlin/io/xml_parser.hpp"

namespace interlin::document {

/// Parses a page as HTML5 says, and gives its tree to `handler`. A bare `hidden` attribute has its
/// own name for a value.
void walk_html(std::string_view page, Allowance allowance, io::XmlHandler& handler);

}  // namespace interlin::document
