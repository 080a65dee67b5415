#pragma once

#include <span>
#include <string>
#include <string_view>

#include "interlin/aligner/links.hpp"

namespace interlin::aligner {

/// An SVG element with the source above the target, and a line for each link, darker the more
/// probable it is. It has no script, and takes its colour from the page, so it suits a notebook.
std::string draw_alignment(std::span<const std::string_view> source,
                           std::span<const std::string_view> target, const Links& links);

}  // namespace interlin::aligner
