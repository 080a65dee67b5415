#include "aligner/commands/arguments.hpp"
#include "aligner/commands/commands.hpp"

namespace interlin::aligner {
namespace {

class Train : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {
        .name = "train",
        .arguments = "BITEXT -o MODEL",
        .summary = "Train a model and save it.",
        .details = "The model holds both directions and its text settings. Apply it with --model.",
        .example = "interlin-align train corpus.txt.gz -o en-fr.model"};
  }

  bool runs_on_clusters() const override { return true; }

  void declare(cli::Options& options) override {
    options.output({"output,o", "MODEL", "where the model goes"}, arguments_.training().save_model);
    options.require("output");
    arguments_.declare(options);
  }

  void run(const cli::Options& options, const Execution& execution) override {
    train(arguments_.bitext(), std::get<TrainingOptions>(arguments_.model(options, execution)),
          arguments_.bounded(execution));
  }

 private:
  BitextArguments arguments_;
};

}  // namespace

std::shared_ptr<cli::Command> train_command() { return std::make_shared<Train>(); }

}  // namespace interlin::aligner
