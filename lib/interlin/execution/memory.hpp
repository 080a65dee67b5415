#pragma once

#include <cstddef>
#include <string_view>

namespace interlin {

/// The bytes of memory that this process may use: the machine's, or less if its container, its
/// batch job or its resource limits say so.
std::size_t available_memory();

/// Reads "512M", "1.5GB" or "2GiB", whose units are powers of 1024. Throws UsageError.
std::size_t parse_memory(std::string_view size);

}  // namespace interlin
