#pragma once

#include <cstddef>
#include <string_view>

// Where an address ends in running text.

namespace interlin::segment {

/// Whether all of a token is a web or e-mail address.
bool is_whole_address(std::string_view token);

/// How many bytes of `following` belong to `address`, since they close its brackets, as in
/// `wiki/Mercury_(planet)`.
std::size_t closing_length(std::string_view address, std::string_view following);

}  // namespace interlin::segment
