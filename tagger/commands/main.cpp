#include "tagger/commands/commands.hpp"

int main(int argc, char** argv) {
  using namespace interlin::tagger;
  return interlin::cli::run_program(
      {"interlin-tag",
       "Train and apply part-of-speech taggers.",
       {fetch_command, train_command, tag_command, evaluate_command, project_command}},
      argc, argv);
}
