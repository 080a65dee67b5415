#include "interlin/cli/documentation.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace interlin::cli {
namespace {

/// Text in which nothing is a request or an escape, and which can be pasted into a shell.
std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char character : text) {
    if (character == '\\') {
      escaped += "\\e";
    } else if (character == '-') {
      escaped += "\\-";
    } else if (character == '\'') {
      escaped += "\\(aq";
    } else {
      escaped += character;
      if (character == '\n') escaped += "\\&";
    }
  }
  return escaped;
}

OptionTable options_of(const Command& command) {
  CommandLine line;
  command.run(line);
  return line.own_options();
}

std::string option_list(const OptionTable& options) {
  std::string text;
  for (const Option& option : options) {
    const std::size_t comma = option.flag.find(',');
    const std::string letter =
        comma == std::string::npos ? "" : "-" + option.flag.substr(comma + 1) + ", ";
    text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(letter + "--" + flag_of(option)),
                        roff(option.value), roff(option.full_help()));
  }
  return text;
}

std::string command_section(std::string_view program, const Command& command) {
  return fmt::format(
      ".SS {1}\n\\fB{0} {1}\\fR {2}\n.PP\n{3}\n.PP\n{4}\n{5}.PP\nExample:\n.IP\n{6}\n",
      roff(program), roff(command.name), roff(command.arguments), roff(command.summary),
      roff(command.details), option_list(options_of(command)), roff(command.example));
}

/// The branches of a `case` on "command previous-word".
std::string branches_of(const Command& command) {
  const std::string_view name = command.name;
  std::string branches;
  std::string flags = "--help";
  for (const Option& option : CommandLine().common_options() + options_of(command)) {
    const std::string flag = "--" + flag_of(option);
    flags += " " + flag;
    if (!option.choices.empty())
      branches +=
          fmt::format("    '{} {}') words='{}' ;;\n", name, flag, fmt::join(option.choices, " "));
  }
  return branches + fmt::format("    '{} '*) [[ $word == -* ]] && words='{}' ;;\n", name, flags);
}

}  // namespace

std::string manual_page(const Program& program, std::string_view version) {
  std::string page = fmt::format(
      ".TH {0} 1 \"\" \"Interlin {1}\"\n.nh\n.ad l\n.SH NAME\n{0} \\- {2}\n"
      ".SH SYNOPSIS\n\\fB{0}\\fR \\fICOMMAND\\fR [\\fIOPTIONS\\fR]\n"
      ".SH OPTIONS\nEvery command takes \\fB\\-\\-help\\fR, \\fB\\-\\-version\\fR and these:\n{3}"
      ".SH COMMANDS\n",
      program.name, version, roff(program.summary), option_list(CommandLine().common_options()));
  for (const auto& command : program.commands) page += command_section(program.name, command);
  return page +
         ".SH EXIT STATUS\n0 on success, 1 for bad data or a failed read or write, and 2 for a "
         "wrong command line.\n";
}

std::string completion_script(const Program& program) {
  std::string function = fmt::format("_{}", program.name);
  std::ranges::replace(function, '-', '_');
  std::string names = "--help --version";
  std::string branches;
  for (const auto& command : program.commands) {
    names.append(" ").append(command.name);
    branches += branches_of(command);
  }
  return fmt::format(R"script({0}() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD-1]}} words=
  [[ $word == = ]] && word=
  [[ $previous == = ]] && previous=${{COMP_WORDS[COMP_CWORD-2]}}
  case "${{COMP_WORDS[1]}} $previous" in
{1}  esac
  ((COMP_CWORD == 1)) && words='{2}'
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}}
complete -o default -F {0} {3}
)script",
                     function, branches, names, program.name);
}

}  // namespace interlin::cli
