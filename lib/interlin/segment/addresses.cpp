#include "interlin/segment/addresses.hpp"

#include <algorithm>

#include "interlin/text/unicode.hpp"

namespace interlin::segment {

bool is_whole_address(std::string_view token) {
  return token.starts_with("http://") || token.starts_with("https://") ||
         token.starts_with("www.") || text::is_email_address(token);
}

std::size_t closing_length(std::string_view address, std::string_view following) {
  std::size_t length = 0;
  for (const std::string_view pair : {"()", "[]", "{}", "<>"}) {
    auto open = std::ranges::count(address, pair[0]) - std::ranges::count(address, pair[1]);
    for (std::size_t at = 0; at < following.size() && open > 0; ++at) {
      if (following[at] != pair[1]) continue;
      --open;
      length = std::max(length, at + 1);
    }
  }
  return length;
}

}  // namespace interlin::segment
