#pragma once

#include <string>
#include <string_view>

#include "interlin/cli/program.hpp"

namespace interlin::cli {

/// A program's man page in roff, made from what its commands' help says. `common` are the options
/// that all of them take.
std::string manual_page(const Program& program, const Options& common, std::string_view version);

/// A script with which bash completes the program's commands, their options and those of `common`,
/// and their choices. Anything else is a file.
std::string completion_script(const Program& program, const Options& common);

}  // namespace interlin::cli
