#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "interlin/io/tables/choice.hpp"
#include "interlin/options/names.hpp"
#include "interlin/options/setting.hpp"

namespace interlin::cli {

/// `--keep-tokens`, `--input-format tsv`
std::string as_flag(const Setting& mentioned);

/// How help shows an option.
struct Option {
  /// The long name, and after a comma the short one if there is one: "output,o".
  std::string name;
  /// What the value is called ("FILE"); empty for a flag.
  std::string value;
  std::string help;
  /// The names that its value is one of, if it is.
  std::vector<std::string> choices = {};
};

/// A command's options, each bound to the variable that receives it. What a variable holds when it
/// is declared is its default, and help shows it. A wrong command line is a UsageError.
class Options {
 public:
  void flag(const std::string& name, bool& target, const std::string& help);
  void text(const Option& option, std::string& target);
  void real(const Option& option, double& target, double least, double most);

  /// A default outside the range stands for "not given", and help does not show it.
  template <std::integral Integer>
  void integer(const Option& option, Integer& target, std::int64_t least, std::int64_t most) {
    add_integer(option, static_cast<std::int64_t>(target), {least, most},
                [&target](std::int64_t value) { target = static_cast<Integer>(value); });
  }

  /// The same for a setting that is empty unless it is given.
  void real(const Option& option, std::optional<double>& target, double least, double most);
  template <std::integral Integer>
  void integer(const Option& option, std::optional<Integer>& target, std::int64_t least,
               std::int64_t most) {
    add_integer(option, least - 1, {least, most},
                [&target](std::int64_t value) { target = static_cast<Integer>(value); });
  }

  /// One of several names. Help lists them.
  template <class Target, class Value = Target>
  void choice(const Option& option, Target& target, const Names<Value>& choices) {
    std::vector<std::string> names;
    std::string preset;
    for (const auto& [name, value] : choices) {
      names.emplace_back(name);
      if (value == target) preset = name;
    }
    add_choice(option, names, preset,
               [&target, choices](std::size_t index) { target = choices[index].second; });
  }

  /// Files that are read and written. No output may be an input or another output.
  void input(const Option& option, std::string& path);
  void inputs(const Option& option, std::vector<std::string>& paths);
  void output(const Option& option, std::string& path);
  /// The arguments without a name, which are input files. What `paths` holds stays if none comes.
  void files(std::vector<std::string>& paths, std::size_t least, std::size_t most);

  /// A compulsory argument that follows the files, and is none. `what` has its article.
  void last_argument(std::string what, std::string& target) {
    last_argument_ = {std::move(what), &target};
  }

  /// `--encoding`, in the same words for every command.
  void encoding(std::string& target);
  /// `--sheet` and `--header`, each after the `prefix`, and with the `lead` before its help.
  void table(io::TableChoice& target, const std::string& prefix = {}, const std::string& lead = {});
  /// Any other value: `assign` reads it, and throws UsageError if it cannot.
  void custom(const Option& option, std::function<void(const std::string&)> assign);
  /// Makes the option with this long name compulsory.
  void require(const std::string& name);

  void parse(std::span<const std::string> arguments);
  /// Whether the command line held the option with this long name.
  bool given(const std::string& name) const { return given_.contains(name); }
  bool reads_standard_input() const;
  /// Throws UsageError if it held the option `name` together with any of the `others`.
  void exclude(const std::string& name, const std::vector<std::string>& others) const;

  /// Every option in the order of declaration, with defaults and choices in its help.
  std::vector<Option> list() const;
  /// That list, laid out for a terminal.
  std::string describe() const;

 private:
  struct Entry {
    Option option;
    std::function<void(const std::string&)> assign;
    bool repeatable = false;
  };

  void add_integer(const Option& option, std::int64_t preset,
                   std::pair<std::int64_t, std::int64_t> range,
                   std::function<void(std::int64_t)> assign);
  void add_choice(const Option& option, const std::vector<std::string>& names,
                  const std::string& preset, std::function<void(std::size_t)> assign);
  void assign(const std::string& name, const std::string& value);
  void take_files(const std::vector<std::string>& paths);
  void check_files() const;

  std::vector<Entry> entries_;
  std::vector<std::string> required_;
  std::set<std::string> given_;
  std::vector<std::string> read_paths_;
  std::vector<const std::string*> written_paths_;
  std::vector<std::string>* files_ = nullptr;
  std::pair<std::string, std::string*> last_argument_;
  std::size_t least_files_ = 0;
  std::size_t most_files_ = 0;
};

}  // namespace interlin::cli
