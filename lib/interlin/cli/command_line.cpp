#include "interlin/cli/command_line.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/format.h>

#include "interlin/cli/terminal_progress.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/output_file.hpp"
#include "interlin/kernels/instruction_sets.hpp"
#include "interlin/system/system.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::cli {
namespace {

namespace po = boost::program_options;

constexpr unsigned help_columns = 100;
constexpr std::size_t ample_memory = std::size_t{2} << 30;

std::string with_hyphens(std::string name) {
  std::ranges::replace(name, '_', '-');
  return name;
}

po::options_description description_of(const OptionTable& options) {
  po::options_description description("Options", help_columns, help_columns * 2 / 3);
  for (const Option& option : options) {
    const std::string name = option.flag.empty() ? flag_of(option) : option.flag;
    if (option.kind == Option::Kind::flag) {
      description.add_options()(name.c_str(), option.full_help().c_str());
    } else {
      description.add_options()(name.c_str(), po::value<std::string>()->value_name(option.value),
                                option.full_help().c_str());
    }
  }
  return description;
}

std::vector<po::option> split_arguments(std::span<const std::string> arguments,
                                        const OptionTable& options) {
  // An abbreviation that works today would break when an option is added.
  constexpr int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser({arguments.begin(), arguments.end()})
        .options(description_of(options))
        .style(style)
        .run()
        .options;
  } catch (const po::error& error) {
    throw UsageError(error.what());
  }
}

/// Throws UsageError if a launcher has started several ranks, which would each write every result.
void require_one_rank(std::string_view reason) {
  for (const char* name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE"}) {
    const char* ranks = std::getenv(name);
    if (ranks == nullptr || std::string_view(ranks) == "1") continue;
    throw UsageError(fmt::format(
        "{}; run this command without mpirun, or, if each rank has files of its own, unset {}",
        reason, name));
  }
}

}  // namespace

std::string flag_of(const Option& option) {
  return option.flag.empty() ? with_hyphens(option.name)
                             : option.flag.substr(0, option.flag.find(','));
}

void CommandLine::add_inputs(const std::string& name, const std::string& value,
                             std::vector<std::string>& paths, const std::string& help) {
  add({{name, Option::Kind::input, value, help,
        [&paths](const std::string& path) { paths.push_back(path); }}});
  repeatable_.insert(name);
}

void CommandLine::files(std::vector<std::string>& paths, std::size_t least, std::size_t most) {
  files_ = &paths;
  least_files_ = least;
  most_files_ = most;
}

OptionTable CommandLine::common_options() {
  return only(table_of(execution_), {"threads"}) +
         OptionTable{option::flag("quiet", is_quiet_, "print no progress and no summary")
                         .with_flag("quiet,q")};
}

std::string CommandLine::describe() {
  std::ostringstream text;
  text << description_of(options_ + common_options());
  return text.str();
}

std::string CommandLine::spell(const Setting& mentioned) const {
  const std::string_view name = mentioned.name.substr(0, mentioned.name.find("()"));
  const auto row = std::ranges::find(options_, name, &Option::name);
  const std::string flag =
      "--" + (row == options_.end() ? with_hyphens(std::string(name)) : flag_of(*row));
  return mentioned.value.empty() || mentioned.value == switched_on
             ? flag
             : fmt::format("{} {}", flag, mentioned.value);
}

bool CommandLine::parse() {
  if (!arguments_) return false;
  const auto& arguments = *arguments_;
  const OptionTable all = options_ + common_options();
  std::vector<std::string> paths;
  for (const po::option& found : split_arguments(arguments, all)) {
    const std::string value = found.value.empty() ? "" : found.value.front();
    if (found.string_key.empty()) {
      paths.push_back(value);
    } else {
      assign(*std::ranges::find(all, found.string_key, flag_of), value);
    }
  }
  for (const std::string& flag : required_) {
    if (!given(flag)) throw UsageError(fmt::format("--{} is required", flag));
  }
  take_files(std::move(paths));
  if (std::ranges::count(read_paths_, io::standard_stream) > 1)
    throw UsageError("only one input can be standard input");
  io::OutputSet outputs(read_paths_);
  const auto is_standard_output = [&](const Option& row) {
    return row.preset == option::standard_output && !given(flag_of(row));
  };
  if (std::ranges::any_of(options_, is_standard_output))
    outputs.reserve(std::string(io::standard_stream));
  for (const std::string& path : written_paths_) outputs.reserve(path);
  start();
  return true;
}

void CommandLine::exclude(const std::string& flag, const std::vector<std::string>& others) const {
  for (const std::string& other : others) {
    if (given(flag) && given(other))
      throw UsageError(fmt::format("--{} cannot be used with --{}; leave one out", other, flag));
  }
}

void CommandLine::assign(const Option& option, const std::string& value) {
  using enum Option::Kind;
  const std::string name = flag_of(option);
  if (option.kind != flag && (value.empty() || value.starts_with("--")))
    throw UsageError(fmt::format("--{} needs a value", name));
  if (!given_.insert(name).second && !repeatable_.contains(name))
    throw UsageError(fmt::format("--{} is given twice", name));
  if (option.kind == input) read_paths_.push_back(value);
  if (option.kind == output) written_paths_.push_back(value);
  if (option.kind != list) return option.assign(value);
  for (const std::string_view item : interlin::text::split(value, ','))
    option.assign(std::string(interlin::text::trim(item)));
}

void CommandLine::take_files(std::vector<std::string> paths) {
  if (const auto& [what, target] = last_argument_; target != nullptr) {
    if (paths.size() <= least_files_)
      throw UsageError(fmt::format("give the input, and then {}", what));
    *target = paths.back();
    paths.pop_back();
  }
  if (paths.size() < least_files_) throw UsageError("an input file is missing");
  if (paths.size() > most_files_)
    throw UsageError(fmt::format("unexpected argument '{}'", paths[most_files_]));
  if (files_ == nullptr) return;
  if (!paths.empty()) *files_ = std::move(paths);
  read_paths_.insert(read_paths_.end(), files_->begin(), files_->end());
}

void CommandLine::start() {
  kernels::cap_instruction_set();  // A wrong name is reported before the work, not in it.
  const auto& join = execution_.host->join_cluster;
  if (!runs_on_clusters_) require_one_rank("only `train` shares its work between MPI ranks");
  if (!join) require_one_rank("this program was built without MPI");
  cluster_ = runs_on_clusters_ && join ? join() : std::make_unique<Cluster>();
  if (cluster_->size() > 1 && std::ranges::count(read_paths_, io::standard_stream) > 0) {
    throw UsageError("every rank reads the input, so it must be a file and not standard input");
  }
  if (!cluster_->leads()) {
    progress_ = std::make_unique<Progress>();
  } else if (is_quiet_) {
    progress_ = std::make_unique<QuietProgress>();
  } else {
    progress_ = std::make_unique<TerminalProgress>();
  }
  execution_.progress = progress_.get();
  execution_.cluster = cluster_.get();
  execution_.spelling = [this](const Setting& mentioned) { return spell(mentioned); };
  // Each pass of training frees its tables and makes new ones, and the system would spend up to a
  // tenth of the run on clearing their pages. Keeping them raises the peak, so it is not for a run
  // with a bound or in a small container.
  if (execution_.memory == 0 && cluster_->memory() >= ample_memory) system::keep_freed_memory();
}

}  // namespace interlin::cli
