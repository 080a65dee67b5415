#include <fmt/core.h>

#include "aligner/commands/commands.hpp"
#include "aligner/commands/job.hpp"

namespace interlin::aligner {
namespace {

class Train : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {.name = "train",
            .arguments = "BITEXT -o MODEL",
            .summary = "Train a model and save it.",
            .details =
                "The model holds both directions and its text settings. Apply it with --model in\n"
                "align, score, dictionary, view and gloss.",
            .example = "interlin-align train corpus.txt.gz -o en-fr.model"};
  }

  bool runs_on_clusters() const override { return true; }

  void declare(cli::Options& options) override {
    options.output({"output,o", "MODEL", "where the model goes"}, arguments_.saved_model_path);
    options.require("output");
    arguments_.declare(options);
  }

  void run(const cli::Options& options, const Execution& execution) override {
    arguments_.check(options);
    Job job(arguments_, execution);
    job.store(Keep::tokens);
    job.finish(fmt::format("words: {} source, {} target", job.model().words.source.size(),
                           job.model().words.target.size()));
  }

 private:
  JobArguments arguments_;
};

}  // namespace

std::shared_ptr<cli::Command> train_command() { return std::make_shared<Train>(); }

}  // namespace interlin::aligner
