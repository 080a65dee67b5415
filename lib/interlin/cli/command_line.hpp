#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "interlin/execution/execution.hpp"
#include "interlin/options/option.hpp"

namespace interlin::cli {

/// Without its dashes: "keep-tokens".
std::string flag_of(const Option& option);

/// What one command takes, and what it was given. A wrong command line is a UsageError.
class CommandLine {
 public:
  /// One that only collects a command's options, for help and the manual.
  CommandLine() = default;
  /// If it `runs_on_clusters`, the ranks of an MPI job share the work.
  CommandLine(std::span<const std::string> arguments, bool runs_on_clusters, const Host& host)
      : arguments_(arguments), runs_on_clusters_(runs_on_clusters) {
    execution_.host = &host;
  }

  void add(const OptionTable& table) { options_ = std::move(options_) + table; }
  /// An option for input files that may be given several times.
  void add_inputs(const std::string& name, const std::string& value,
                  std::vector<std::string>& paths, const std::string& help);
  void add_memory() { add(only(table_of(execution_), {"memory"})); }
  /// Makes the option with this flag compulsory.
  void require(const std::string& flag) { required_.push_back(flag); }
  /// The arguments without a name, which are input files. What `paths` holds stays if none comes.
  void files(std::vector<std::string>& paths, std::size_t least, std::size_t most = SIZE_MAX);
  /// A compulsory argument that follows the files, and is none. `what` has its article.
  void last_argument(std::string what, std::string& target) {
    last_argument_ = {std::move(what), &target};
  }

  /// Sets the fields, and checks that no output is an input or another output. Returns false if
  /// there is nothing to run.
  [[nodiscard]] bool parse();
  /// After that: the threads, the progress and the ranks.
  const Execution& execution() const { return execution_; }
  bool given(const std::string& flag) const { return given_.contains(flag); }
  /// Throws if it held the `flag` together with any of the `others`.
  void exclude(const std::string& flag, const std::vector<std::string>& others) const;

  /// The command's own options, and those that every command takes.
  const OptionTable& own_options() const { return options_; }
  OptionTable common_options();
  /// Both, laid out for a terminal.
  std::string describe();
  /// `--keep-tokens`, `--input-format tsv`
  std::string spell(const Setting& mentioned) const;

 private:
  void assign(const Option& option, const std::string& value);
  void take_files(std::vector<std::string> paths);
  void start();

  std::optional<std::span<const std::string>> arguments_;
  bool runs_on_clusters_ = false;
  OptionTable options_;
  std::vector<std::string> required_;
  std::set<std::string> repeatable_;
  std::vector<std::string>* files_ = nullptr;
  std::size_t least_files_ = 0;
  std::size_t most_files_ = 0;
  std::pair<std::string, std::string*> last_argument_;

  std::set<std::string> given_;
  std::vector<std::string> read_paths_;
  std::vector<std::string> written_paths_;
  bool is_quiet_ = false;
  std::unique_ptr<Progress> progress_;
  std::unique_ptr<Cluster> cluster_;
  Execution execution_;
};

}  // namespace interlin::cli
