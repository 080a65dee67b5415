#pragma once

#include <string>
#include <string_view>

#include "interlin/cli/program.hpp"

namespace interlin::cli {

/// A program's man page in roff, made from what its commands' help says.
std::string manual_page(const Program& program, std::string_view version);

/// A script with which bash completes the program's commands, their options and their choices.
/// Anything else is a file.
std::string completion_script(const Program& program);

}  // namespace interlin::cli
