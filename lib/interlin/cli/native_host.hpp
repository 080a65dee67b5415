#pragma once

#include "interlin/execution/host.hpp"

namespace interlin::cli {

/// That of the three programs, which has MPI if the build has. Destroying its cluster while an
/// exception is under way leaves the job unfinished, and so makes its launcher end the other ranks.
Host native_host();

}  // namespace interlin::cli
