#include "interlin/cli/program.hpp"

#include <algorithm>
#include <cstdio>
#include <new>
#include <string>

#include <fmt/format.h>

#include "interlin/cli/documentation.hpp"
#include "interlin/error.hpp"
#include "interlin/io/output_file.hpp"
#include "interlin/system/system.hpp"

namespace interlin::cli {
namespace {

void print(const std::string& text, const std::string& path = "-") { io::write_file(path, text); }

std::string overview(const Program& program) {
  std::string text = fmt::format("{}\n\nUsage: {} COMMAND [OPTIONS]\n\nCommands:\n",
                                 program.summary, program.name);
  for (const Command& command : program.commands) {
    text += fmt::format("  {:<13}{}\n", command.name, command.summary);
  }
  return text + fmt::format("\nExample:\n  {}\n\nFor more: {} COMMAND --help\n",
                            program.commands.front().example, program.name);
}

std::string command_help(const Program& program, const Command& command) {
  CommandLine line;
  command.run(line);
  return fmt::format("{}\n\nUsage: {} {} {}\n\n{}\n\n{}\nExample:\n  {}\n", command.summary,
                     program.name, command.name, command.arguments, command.details,
                     line.describe(), command.example);
}

bool asks_for_help(std::string_view argument) { return argument == "--help" || argument == "-h"; }

void run_command(const Command& command, std::span<const std::string> arguments, const Host& host) {
  CommandLine line(arguments, command.runs_on_clusters, host);
  const auto spelled = [&](const Error& error) {
    return spell_settings(error.message(), [&](const Setting& each) { return line.spell(each); });
  };
  try {
    command.run(line);
  } catch (const UsageError& error) {
    throw UsageError(spelled(error));
  } catch (const Error& error) {
    throw Error(spelled(error));
  }
}

/// Runs the command line. `called` grows by the command's name once that is known.
void dispatch(const Program& program, std::span<const std::string> arguments, const Host& host,
              std::string& called) {
  if (arguments.empty()) throw UsageError("a command is missing\n\n" + overview(program));
  if (std::ranges::find(arguments, "--version") != arguments.end()) {
    print(fmt::format("{} {}\n", program.name, INTERLIN_VERSION));
    return;
  }
  if (asks_for_help(arguments.front())) {
    print(overview(program));
    return;
  }
  if (arguments.front() == "--manual" || arguments.front() == "--completion") {
    const bool names_file = arguments.size() > 1 && arguments[1] != "bash";
    print(arguments.front() == "--manual" ? manual_page(program, INTERLIN_VERSION)
                                          : completion_script(program),
          names_file ? arguments[1] : "-");
    return;
  }
  const auto command = std::ranges::find(program.commands, arguments.front(), &Command::name);
  if (command == program.commands.end()) {
    throw UsageError(fmt::format("unknown command '{}'", arguments.front()));
  }
  called += " " + arguments.front();
  std::ranges::any_of(arguments, asks_for_help) ? print(command_help(program, *command))
                                                : run_command(*command, arguments.subspan(1), host);
}

}  // namespace

int run_program(const Program& program, const std::vector<std::string>& arguments,
                const Host& host) {
  system::prepare_program();
  std::string called(program.name);
  try {
    dispatch(program, arguments, host, called);
    return 0;
  } catch (const UsageError& error) {
    std::string message = error.what();
    const std::string advice = program.advise ? program.advise(arguments) : "";
    if (!advice.empty()) message += '\n' + advice;
    std::fputs(fmt::format("{0}: {1}\nTry '{0} --help'.\n", called, message).c_str(), stderr);
    return 2;
  } catch (const std::bad_alloc&) {
    std::fprintf(stderr, "%s: out of memory\n", called.c_str());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", called.c_str(), error.what());
  }
  return 1;
}

}  // namespace interlin::cli
