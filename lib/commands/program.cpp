#include "commands/program.hpp"

#include "commands/commands.hpp"

namespace interlin::hmm_commands {

cli::Program program() {
  return {"interlin-hmm",
          "Markov chains, and hidden Markov models of symbols or of numbers.",
          {score_command, decode_command, next_command, tables_command, sample_command,
           train_command, evaluate_command, show_command}};
}

}  // namespace interlin::hmm_commands
