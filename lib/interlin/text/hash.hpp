#pragma once

#include <cstdint>
#include <string_view>

namespace interlin::text {

/// XXH3, which unlike `std::hash` is the same everywhere, so that results may depend on it.
std::uint64_t hash_of(std::string_view bytes);

}  // namespace interlin::text
