#pragma once

#include <string_view>

namespace interlin::aligner {

// Each page with its styles and its scripts in place, which the build embeds.

std::string_view view_template();
std::string_view editor_template();

}  // namespace interlin::aligner
