#pragma once

#include <functional>
#include <string_view>

namespace interlin::kernels {

/// Rules out what lies above the set that the environment's INTERLIN_MAX_ISA names, if it names
/// one. Call it before any dispatch. Throws UsageError for an unknown name.
void cap_instruction_set();

/// Calls `body` with the name of each instruction set that may be used here, while all kernels are
/// held to that set. For tests; no other thread may be running kernels.
void for_each_instruction_set(const std::function<void(std::string_view)>& body);

}  // namespace interlin::kernels
