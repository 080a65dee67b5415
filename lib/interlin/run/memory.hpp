#pragma once

#include <cstddef>

namespace interlin {

/// The bytes of memory that this process may use: the machine's, or less if its container, its
/// batch job or its resource limits say so.
std::size_t available_memory();

}  // namespace interlin
