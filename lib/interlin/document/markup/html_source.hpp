#pragma once

#include <string>
#include <string_view>

// What must be known of a page, or done to it, before it is parsed.

namespace interlin::document {

/// The encoding that browsers use for the label that a page's `start` declares, or nothing.
std::string declared_in_html(std::string_view start);

/// Goes before the names `svg`, `math` and `isindex`. Gumbo aborts on some misplaced content of
/// these, and is safe with elements that it does not know.
inline constexpr std::string_view disguise = "plain-";

/// A page that an HTML parser reads as a browser shows it. XML in it loses its CDATA sections and
/// its empty-element tags, and the controls U+0080 to U+009F become what windows-1252 has there.
std::string as_plain_html(std::string_view page);

}  // namespace interlin::document
