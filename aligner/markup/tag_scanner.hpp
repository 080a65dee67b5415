#pragma once

#include <optional>
#include <string_view>

#include "aligner/markup/marked_text.hpp"

namespace interlin::aligner {

/// The tag that `text` starts with, if it does.
std::optional<Tag> scan_tag(std::string_view text, Markup markup);

}  // namespace interlin::aligner
