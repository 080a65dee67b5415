#pragma once

#include "interlin/cli/program.hpp"

namespace interlin::aligner {

cli::Program program();

}  // namespace interlin::aligner
