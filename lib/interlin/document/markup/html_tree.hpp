#pragma once

#include <functional>
#include <string_view>

#include "interlin/document/allowance.hpp"
#include "interlin/io/xml_parser.hpp"

namespace interlin::document {

/// Takes a `<style>` with its text, or a `<link>`.
using StyleHandler = std::function<void(const io::XmlAttributes& attributes, std::string_view css)>;

/// Parses a page as HTML5 says, and gives its tree to `handler`. A bare `hidden` attribute has its
/// own name for a value. The page's styles go to `styles` first, wherever they stand.
void walk_html(std::string_view page, Allowance allowance, io::XmlHandler& handler,
               const StyleHandler& styles = {});

}  // namespace interlin::document
