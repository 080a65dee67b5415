#pragma once

namespace interlin::kernels {

/// Rules out what lies above the set that the environment's INTERLIN_MAX_ISA names, if it names
/// one. Call it before any dispatch. Throws UsageError for an unknown name.
void cap_instruction_set();

}  // namespace interlin::kernels
