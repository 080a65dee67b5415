#pragma once

#include "interlin/cli/program.hpp"

namespace interlin::aligner {

extern const cli::Command sentences_command;
extern const cli::Command align_command;
extern const cli::Command train_command;
extern const cli::Command dictionary_command;
extern const cli::Command terms_command;
extern const cli::Command concordance_command;
extern const cli::Command check_command;
extern const cli::Command gloss_command;
extern const cli::Command score_command;
extern const cli::Command convert_command;
extern const cli::Command transfer_command;
extern const cli::Command view_command;
extern const cli::Command evaluate_command;
extern const cli::Command symmetrize_command;
extern const cli::Command retokenize_command;

/// Our command line for one that is meant for fast_align or eflomal, in a sentence; or nothing.
std::string advise_on_peer_flags(std::span<const std::string> arguments);

}  // namespace interlin::aligner
