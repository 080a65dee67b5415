#include "commands/commands.hpp"

int main(int argc, char** argv) {
  using namespace interlin::hmm_commands;
  return interlin::cli::run_program(
      {"interlin-hmm",
       "Markov chains, and hidden Markov models of symbols or of numbers.",
       {score_command, decode_command, next_command, tables_command, sample_command, train_command,
        evaluate_command, show_command}},
      argc, argv);
}
