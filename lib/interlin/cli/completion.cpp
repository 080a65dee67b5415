#include "interlin/cli/completion.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace interlin::cli {
namespace {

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
