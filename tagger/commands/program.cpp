#include "tagger/commands/program.hpp"

#include "tagger/commands/commands.hpp"

namespace interlin::tagger {

cli::Program program() {
  return {"interlin-tag",
          "Train and apply part-of-speech taggers.",
          {fetch_command, train_command, tag_command, evaluate_command, project_command}};
}

}  // namespace interlin::tagger
