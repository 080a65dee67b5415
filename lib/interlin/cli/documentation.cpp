#include "interlin/cli/documentation.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <fmt/format.h>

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

std::string option_list(const Options& options) {
  std::string text;
  for (const auto& [name, value, help, choices] : options.list()) {
    const std::size_t comma = name.find(',');
    const std::string letter =
        comma == std::string::npos ? "" : "-" + name.substr(comma + 1) + ", ";
    text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n",
                        roff(letter + "--" + name.substr(0, comma)), roff(value), roff(help));
  }
  return text;
}

std::string command_section(std::string_view program, Command& command) {
  const CommandHelp help = command.help();
  Options options;
  command.declare(options);
  return fmt::format(
      ".SS {1}\n\\fB{0} {1}\\fR {2}\n.PP\n{3}\n.PP\n{4}\n{5}.PP\nExample:\n.IP\n{6}\n",
      roff(program), roff(help.name), roff(help.arguments), roff(help.summary), roff(help.details),
      option_list(options), roff(help.example));
}

/// The branches of a `case` on "command previous-word".
std::string branches_of(Command& command, Options options) {
  const std::string_view name = command.help().name;
  command.declare(options);
  std::string branches;
  std::string flags = "--help";
  for (const Option& option : options.list()) {
    const std::string flag = "--" + option.name.substr(0, option.name.find(','));
    flags += " " + flag;
    if (!option.choices.empty())
      branches +=
          fmt::format("    '{} {}') words='{}' ;;\n", name, flag, fmt::join(option.choices, " "));
  }
  return branches + fmt::format("    '{} '*) [[ $word == -* ]] && words='{}' ;;\n", name, flags);
}

}  // namespace

std::string manual_page(const Program& program, const Options& common, std::string_view version) {
  std::string page = fmt::format(
      ".TH {0} 1 \"\" \"Interlin {1}\"\n.nh\n.ad l\n.SH NAME\n{0} \\- {2}\n"
      ".SH SYNOPSIS\n\\fB{0}\\fR \\fICOMMAND\\fR [\\fIOPTIONS\\fR]\n"
      ".SH OPTIONS\nEvery command takes \\fB\\-\\-help\\fR, \\fB\\-\\-version\\fR and these:\n{3}"
      ".SH COMMANDS\n",
      program.name, version, roff(program.summary), option_list(common));
  for (const auto& command : program.commands) page += command_section(program.name, *command);
  return page +
         ".SH EXIT STATUS\n0 on success, 1 for bad data or a failed read or write, and 2 for a "
         "wrong command line.\n";
}

std::string completion_script(const Program& program, const Options& common) {
  std::string function = fmt::format("_{}", program.name);
  std::ranges::replace(function, '-', '_');
  std::string names = "--help --version";
  std::string branches;
  for (const auto& command : program.commands) {
    names.append(" ").append(command->help().name);
    branches += branches_of(*command, common);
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
