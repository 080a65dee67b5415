#pragma once

#include <string>

#include "interlin/cli/program.hpp"

namespace interlin::cli {

/// A script with which bash completes the program's commands, their options and those of `common`,
/// and their choices. Anything else is a file.
std::string completion_script(const Program& program, const Options& common);

}  // namespace interlin::cli
