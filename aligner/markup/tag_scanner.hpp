#pragma once

#include <optional>
#include <string_view>

#include "aligner/markup/marked_text.hpp"

namespace interlin::aligner {

/// The value of an attribute, as a view into the tag, or nothing.
std::string_view attribute(std::string_view tag, std::string_view name);

/// The tag that `text` starts with, if it does.
std::optional<Tag> scan_tag(std::string_view text, Markup markup);

}  // namespace interlin::aligner
