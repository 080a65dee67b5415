#include "interlin/cli/program.hpp"

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <new>
#include <string>

#include <malloc.h>

#include <fmt/core.h>

#include "interlin/cli/documentation.hpp"
#include "interlin/cli/mpi_cluster.hpp"
#include "interlin/cli/terminal_progress.hpp"
#include "interlin/error.hpp"
#include "interlin/io/output_file.hpp"
#include "interlin/kernels/instruction_sets.hpp"

namespace interlin::cli {
namespace {

constexpr std::size_t ample_memory = std::size_t{2} << 30;

void print(const std::string& text, const std::string& path = "-") { io::write_file(path, text); }

/// Each pass of training frees its tables and makes new ones. By default glibc hands them back to
/// the system, which then spends up to a tenth of the run on clearing pages. Keeping them raises
/// the peak, so it is not for a run with a bound or in a small container.
void keep_freed_memory() {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

std::string overview(const Program& program) {
  std::string text = fmt::format("{}\n\nUsage: {} COMMAND [OPTIONS]\n\nCommands:\n",
                                 program.summary, program.name);
  for (const auto& command : program.commands) {
    text += fmt::format("  {:<13}{}\n", command->help().name, command->help().summary);
  }
  return text + fmt::format("\nExample:\n  {}\n\nFor more: {} COMMAND --help\n",
                            program.commands.front()->help().example, program.name);
}

std::string command_help(const Program& program, const CommandHelp& help, const Options& options) {
  return fmt::format("{}\n\nUsage: {} {} {}\n\n{}\n\n{}\nExample:\n  {}\n", help.summary,
                     program.name, help.name, help.arguments, help.details, options.describe(),
                     help.example);
}

bool asks_for_help(std::string_view argument) { return argument == "--help" || argument == "-h"; }

/// What every command takes.
struct CommonOptions {
  void declare(Options& options) {
    options.integer({"threads", "N", "threads to use (default: the cores available)"}, threads, 1,
                    max_threads);
    options.flag("quiet,q", quiet, "print no progress and no summary");
  }

  int threads = 0;
  bool quiet = false;
};

void run_command(const Program& program, Command& command, std::span<const std::string> arguments) {
  Execution execution{.spelling = as_flag};
  Options options;
  CommonOptions common;
  command.declare(options);
  common.declare(options);
  if (std::ranges::any_of(arguments, asks_for_help)) {
    print(command_help(program, command.help(), options));
    return;
  }

  options.parse(arguments);
  kernels::cap_instruction_set();  // A wrong name is reported before the work, not in it.
  if (!command.runs_on_clusters()) require_one_rank();
  TerminalProgress progress;
  QuietProgress warnings;
  const std::unique_ptr<Cluster> cluster =
      command.runs_on_clusters() ? join_cluster() : std::make_unique<Cluster>();
  if (cluster->size() > 1 && options.reads_standard_input()) {
    throw UsageError("every rank reads the input, so it must be a file and not standard input");
  }
  execution.cluster = cluster.get();
  if (cluster->leads())
    execution.progress = common.quiet ? static_cast<Progress*>(&warnings) : &progress;
  if (common.threads > 0) execution.threads = common.threads;
  if (!options.given("memory") && cluster->memory() >= ample_memory) keep_freed_memory();
  command.run(options, execution);
}

/// Runs the command line. `called` grows by the command's name once that is known.
void dispatch(const Program& program, std::span<const std::string> arguments, std::string& called) {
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
    Options options;
    CommonOptions common;
    common.declare(options);
    const bool names_file = arguments.size() > 1 && arguments[1] != "bash";
    print(arguments.front() == "--manual" ? manual_page(program, options, INTERLIN_VERSION)
                                          : completion_script(program, options),
          names_file ? arguments[1] : "-");
    return;
  }
  const auto command = std::ranges::find(program.commands, arguments.front(),
                                         [](const auto& each) { return each->help().name; });
  if (command == program.commands.end()) {
    throw UsageError(fmt::format("unknown command '{}'", arguments.front()));
  }
  called += " " + arguments.front();
  run_command(program, **command, arguments.subspan(1));
}

}  // namespace

int run_program(const Program& program, int argc, const char* const* argv) {
  // A file that outgrows its limit is then a failed write, like a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  std::string called(program.name);
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  try {
    dispatch(program, arguments, called);
    return 0;
  } catch (const UsageError& error) {
    std::string message = spell_settings(error.message(), as_flag);
    const std::string advice = program.advise ? program.advise(arguments) : "";
    if (!advice.empty()) message += '\n' + advice;
    std::fputs(fmt::format("{0}: {1}\nTry '{0} --help'.\n", called, message).c_str(), stderr);
    return 2;
  } catch (const Error& error) {
    const std::string message = spell_settings(error.message(), as_flag);
    std::fprintf(stderr, "%s: %s\n", called.c_str(), message.c_str());
  } catch (const std::bad_alloc&) {
    std::fprintf(stderr, "%s: out of memory\n", called.c_str());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", called.c_str(), error.what());
  }
  return 1;
}

}  // namespace interlin::cli
