#pragma once

#include "interlin/cli/program.hpp"

namespace interlin::hmm_commands {

extern const cli::Command score_command;
extern const cli::Command decode_command;
extern const cli::Command next_command;
extern const cli::Command tables_command;
extern const cli::Command sample_command;
extern const cli::Command train_command;
extern const cli::Command evaluate_command;
extern const cli::Command show_command;

}  // namespace interlin::hmm_commands
