#include "aligner/commands/program.hpp"

#include "aligner/commands/commands.hpp"

namespace interlin::aligner {

cli::Program program() {
  return {.name = "interlin-align",
          .summary = "Links sentences and words to their translations.",
          .commands = {sentences_command, align_command, train_command, dictionary_command,
                       terms_command, concordance_command, check_command, gloss_command,
                       score_command, convert_command, transfer_command, view_command,
                       evaluate_command, symmetrize_command, retokenize_command},
          .advise = advise_on_peer_flags};
}

}  // namespace interlin::aligner
