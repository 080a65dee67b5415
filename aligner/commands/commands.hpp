#pragma once

#include <memory>

#include "interlin/cli/program.hpp"

namespace interlin::aligner {

std::shared_ptr<cli::Command> sentences_command();
std::shared_ptr<cli::Command> align_command();
std::shared_ptr<cli::Command> train_command();
std::shared_ptr<cli::Command> dictionary_command();
std::shared_ptr<cli::Command> terms_command();
std::shared_ptr<cli::Command> concordance_command();
std::shared_ptr<cli::Command> check_command();
std::shared_ptr<cli::Command> gloss_command();
std::shared_ptr<cli::Command> score_command();
std::shared_ptr<cli::Command> convert_command();
std::shared_ptr<cli::Command> transfer_command();
std::shared_ptr<cli::Command> view_command();
std::shared_ptr<cli::Command> evaluate_command();
std::shared_ptr<cli::Command> symmetrize_command();
std::shared_ptr<cli::Command> retokenize_command();

/// Our command line for one that is meant for fast_align or eflomal, in a sentence; or nothing.
std::string advise_on_peer_flags(std::span<const std::string> arguments);

}  // namespace interlin::aligner
