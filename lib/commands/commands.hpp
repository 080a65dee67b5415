#pragma once

#include <memory>

#include "interlin/cli/program.hpp"

namespace interlin::hmm_commands {

std::shared_ptr<cli::Command> score_command();
std::shared_ptr<cli::Command> decode_command();
std::shared_ptr<cli::Command> next_command();
std::shared_ptr<cli::Command> tables_command();
std::shared_ptr<cli::Command> sample_command();
std::shared_ptr<cli::Command> train_command();
std::shared_ptr<cli::Command> evaluate_command();
std::shared_ptr<cli::Command> show_command();

}  // namespace interlin::hmm_commands
