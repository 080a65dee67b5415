#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// What a printed page has beside its text.

namespace interlin::document {

/// Takes the first line of each page, or the last, and tells which are running heads or page
/// numbers: they recur but for their numbers or their section's title, and most pages have one.
std::vector<bool> find_running_lines(std::span<const std::string> edges);

/// Whether a row of dots leads to the end of the line, or to a page number there.
bool ends_in_leader(std::string_view line);
/// The same, but only with the number.
bool is_contents_line(std::string_view line);

}  // namespace interlin::document
