#pragma once

#include "interlin/cli/program.hpp"

namespace interlin::tagger {

cli::Program program();

}  // namespace interlin::tagger
