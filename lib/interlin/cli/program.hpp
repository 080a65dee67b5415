#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/cli/command_line.hpp"

namespace interlin::cli {

/// One verb of a program. Every command also gets --threads, --quiet and --help.
struct Command {
  std::string_view name;
  /// What follows the name in the usage line: "BITEXT [-o LINKS]".
  std::string_view arguments;
  /// One line, for the list of commands.
  std::string_view summary;
  /// Paragraphs for the command's own help, wrapped at 100 columns.
  std::string_view details;
  /// A whole command line.
  std::string_view example;
  /// Adds its options to the line, and does its work if `parse` says so.
  void (*run)(CommandLine&) = nullptr;
  /// Whether the ranks of an MPI job share its work. Only the leading one reports progress.
  bool runs_on_clusters = false;
};

struct Program {
  std::string_view name;
  std::string_view summary;
  std::vector<Command> commands;
  /// If set: what more to say about a wrong command line, or nothing.
  std::function<std::string(std::span<const std::string>)> advise = nullptr;
};

/// The whole of a `main`. Returns 0, 1 for an Error, or 2 for a UsageError. In place of a
/// command, `--manual [FILE]` writes the man page, and `--completion [FILE]` a script for bash.
int run_program(const Program& program, const std::vector<std::string>& arguments,
                const Host& host);

}  // namespace interlin::cli
