#include "aligner/commands/arguments.hpp"
#include "aligner/commands/commands.hpp"

namespace interlin::aligner {
namespace {

class Transfer : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {
        .name = "transfer",
        .arguments = "BITEXT [--model M] [-o FILE]",
        .summary = "Carry each source's markup onto its translation.",
        .details =
            "Lines with HTML or XML tags give the marked target on each line. TMX and XLIFF come\n"
            "back with their inline codes in the targets, and JSON lines with their labelled "
            "spans.\n"
            "A tag with no sure place is kept, and reported. With --model, a pipe is answered at "
            "once.",
        .example = "interlin-align transfer draft.xlf --model en-de.model -o tagged.xlf"};
  }

  void declare(cli::Options& options) override {
    options.output({"output,o", "FILE", "where the result goes (default: standard output)"},
                   output_);
    arguments_.declare_with_models(options);
  }

  void run(const cli::Options& options, const Execution& execution) override {
    write_transfer(arguments_.bitext(), output_, arguments_.model(options, execution),
                   arguments_.bounded(execution));
  }

 private:
  BitextArguments arguments_;
  std::string output_ = "-";
};

}  // namespace

std::shared_ptr<cli::Command> transfer_command() { return std::make_shared<Transfer>(); }

}  // namespace interlin::aligner
