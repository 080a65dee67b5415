#pragma once

#include <functional>
#include <string_view>

namespace interlin::testing {

/// Calls `body` with the name of each instruction set that may be used here, while all kernels are
/// held to that set. No other thread may be running kernels.
void for_each_instruction_set(const std::function<void(std::string_view)>& body);

}  // namespace interlin::testing
