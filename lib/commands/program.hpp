#pragma once

#include "interlin/cli/program.hpp"

namespace interlin::hmm_commands {

cli::Program program();

}  // namespace interlin::hmm_commands
