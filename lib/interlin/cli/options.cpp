#include "interlin/cli/options.hpp"

#include <algorithm>
#include <map>
#include <sstream>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/output_file.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::cli {
namespace {

namespace po = boost::program_options;

constexpr unsigned help_columns = 100;

std::string long_name(const Option& option) { return option.name.substr(0, option.name.find(',')); }

template <class Value>
Option with_default(Option option, const Value& preset) {
  option.help += fmt::format(" (default: {})", preset);
  return option;
}

template <class Number>
Number parse_number(const Option& option, const std::string& value, Number least, Number most) {
  const std::optional<Number> number = text::number_in<Number>(value);
  if (number && *number >= least && *number <= most) return *number;
  throw UsageError(fmt::format("--{} takes a {} from {} to {}, not '{}'", long_name(option),
                               std::integral<Number> ? "whole number" : "number", least, most,
                               value));
}

po::options_description description_of(const std::vector<Option>& options) {
  po::options_description description("Options", help_columns, help_columns * 2 / 3);
  for (const auto& [name, value, help, choices] : options) {
    if (value.empty()) {
      description.add_options()(name.c_str(), help.c_str());
    } else {
      description.add_options()(name.c_str(), po::value<std::string>()->value_name(value),
                                help.c_str());
    }
  }
  return description;
}

std::vector<po::option> split_arguments(std::span<const std::string> arguments,
                                        const std::vector<Option>& options) {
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

}  // namespace

std::string as_flag(const Setting& mentioned) {
  static const std::map<std::string_view, std::string_view> renamed = {
      {"bitext_format", "input_format"},
      {"output_format", "format"},
      {"continue_from", "continue"},
      {"parts_of_speech", "pos"},
      {"swapped()", "swapped"}};
  const auto& [name, value] = mentioned;
  std::string flag = fmt::format("--{}", renamed.contains(name) ? renamed.at(name) : name);
  std::ranges::replace(flag, '_', '-');
  return value.empty() || value == switched_on ? flag : fmt::format("{} {}", flag, value);
}

void Options::custom(const Option& option, std::function<void(const std::string&)> assign) {
  entries_.push_back({option, std::move(assign)});
}

void Options::flag(const std::string& name, bool& target, const std::string& help) {
  custom({name, "", help}, [&target](const std::string&) { target = true; });
}

void Options::text(const Option& option, std::string& target) {
  custom(target.empty() ? option : with_default(option, target),
         [&target](const std::string& value) { target = value; });
}

void Options::real(const Option& option, double& target, double least, double most) {
  custom(target >= least && target <= most ? with_default(option, target) : option,
         [=, &target](const std::string& value) {
           target = parse_number(option, value, least, most);
         });
}

void Options::real(const Option& option, std::optional<double>& target, double least, double most) {
  custom(option, [=, &target](const std::string& value) {
    target = parse_number(option, value, least, most);
  });
}

void Options::add_integer(const Option& option, std::int64_t preset,
                          std::pair<std::int64_t, std::int64_t> range,
                          std::function<void(std::int64_t)> assign) {
  custom(preset >= range.first && preset <= range.second ? with_default(option, preset) : option,
         [=, assign = std::move(assign)](const std::string& value) {
           assign(parse_number(option, value, range.first, range.second));
         });
}

void Options::add_choice(const Option& option, const std::vector<std::string>& names,
                         const std::string& preset, std::function<void(std::size_t)> assign) {
  const std::string listed = fmt::format("{}", fmt::join(names, ", "));
  const Option shown{option.name, option.value, fmt::format("{}: {}", option.help, listed), names};
  custom(preset.empty() ? shown : with_default(shown, preset),
         [=, assign = std::move(assign)](const std::string& value) {
           const auto found = std::ranges::find(names, text::fold_case(value));
           if (found == names.end()) {
             throw UsageError(
                 fmt::format("--{} takes one of {}; not '{}'", long_name(option), listed, value));
           }
           assign(found - names.begin());
         });
}

void Options::input(const Option& option, std::string& path) {
  custom(option, [this, &path](const std::string& value) { read_paths_.push_back(path = value); });
}

void Options::inputs(const Option& option, std::vector<std::string>& paths) {
  custom(option, [this, &paths](const std::string& value) {
    read_paths_.push_back(paths.emplace_back(value));
  });
  entries_.back().repeatable = true;
}

void Options::output(const Option& option, std::string& path) {
  custom(option, [&path](const std::string& value) { path = value; });
  written_paths_.push_back(&path);
}

void Options::files(std::vector<std::string>& paths, std::size_t least, std::size_t most) {
  files_ = &paths;
  least_files_ = least;
  most_files_ = most;
}

void Options::table(io::TableChoice& target, const std::string& prefix, const std::string& lead) {
  constexpr std::int64_t last_row = 1 << 20;
  text({prefix + "sheet", "NAME", lead + "the sheet to read, in a workbook that has several"},
       target.sheet);
  integer({prefix + "header", "ROW", lead + "the row of a table's headings, or 0 if it has none"},
          target.header, 0, last_row);
}

void Options::encoding(std::string& target) {
  text({"encoding", "NAME",
        "the encoding of an input that is not UTF-8 and does not declare its own"},
       target);
}

void Options::require(const std::string& name) { required_.push_back(name); }

void Options::parse(std::span<const std::string> arguments) {
  std::vector<std::string> paths;
  for (const po::option& found : split_arguments(arguments, list())) {
    const std::string value = found.value.empty() ? "" : found.value.front();
    if (found.string_key.empty()) {
      paths.push_back(value);
    } else {
      assign(found.string_key, value);
    }
  }
  for (const std::string& name : required_) {
    if (!given(name)) throw UsageError(fmt::format("--{} is required", name));
  }
  if (const auto& [what, target] = last_argument_; target != nullptr) {
    if (paths.size() <= least_files_)
      throw UsageError(fmt::format("give the input, and then {}", what));
    *target = paths.back();
    paths.pop_back();
  }
  take_files(paths);
  check_files();
}

void Options::exclude(const std::string& name, const std::vector<std::string>& others) const {
  for (const std::string& other : others) {
    if (given(name) && given(other)) {
      throw UsageError(fmt::format("--{} cannot be used with --{}; leave one out", other, name));
    }
  }
}

bool Options::reads_standard_input() const {
  return std::ranges::count(read_paths_, io::standard_stream) > 0;
}

std::vector<Option> Options::list() const {
  std::vector<Option> options;
  options.reserve(entries_.size());
  for (const Entry& entry : entries_) options.push_back(entry.option);
  return options;
}

std::string Options::describe() const {
  std::ostringstream text;
  text << description_of(list());
  return text.str();
}

void Options::assign(const std::string& name, const std::string& value) {
  const Entry& entry = *std::ranges::find(
      entries_, name, [](const Entry& candidate) { return long_name(candidate.option); });
  if (!entry.option.value.empty() && (value.empty() || value.starts_with("--"))) {
    throw UsageError(fmt::format("--{} needs a value", name));
  }
  if (!given_.insert(name).second && !entry.repeatable) {
    throw UsageError(fmt::format("--{} is given twice", name));
  }
  entry.assign(value);
}

void Options::take_files(const std::vector<std::string>& paths) {
  if (paths.size() < least_files_) throw UsageError("an input file is missing");
  if (paths.size() > most_files_) {
    throw UsageError(fmt::format("unexpected argument '{}'", paths[most_files_]));
  }
  if (files_ == nullptr) return;
  if (!paths.empty()) *files_ = paths;
  read_paths_.insert(read_paths_.end(), files_->begin(), files_->end());
}

void Options::check_files() const {
  if (std::ranges::count(read_paths_, io::standard_stream) > 1) {
    throw UsageError("only one input can be standard input");
  }
  io::OutputSet outputs(read_paths_);
  for (const std::string* path : written_paths_) {
    if (!path->empty()) outputs.reserve(*path);
  }
}

}  // namespace interlin::cli
