#pragma once

#include <string_view>

namespace interlin::aligner {

/// assets/page.html with its style and its scripts in place, which the build embeds.
std::string_view page_template();

}  // namespace interlin::aligner
