#include <fmt/core.h>

#include "aligner/commands/arguments.hpp"
#include "aligner/commands/commands.hpp"
#include "interlin/io/output_file.hpp"

namespace interlin::aligner {
namespace {

class Evaluate : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {
        .name = "evaluate",
        .arguments = "GOLD LINKS",
        .summary = "Compare links with gold links.",
        .details =
            "Prints precision, recall, F1 and the alignment error rate, in percent, over the\n"
            "sentences that GOLD covers. GOLD has a line for each sentence (i-j sure, i?j or ipj\n"
            "possible), or a line for each link ('sentence i j S|P', as in NAACL 2003).",
        .example = "interlin-align evaluate gold.txt links.txt --gold-base 1"};
  }

  void declare(cli::Options& options) override {
    options.files(paths_, 2, 2);
    options.output({"output,o", "FILE", "where the figures go (default: standard output)"},
                   output_path_);
    declare_gold_base(options, gold_);
    options.encoding(gold_.encoding);
  }

  void run(const cli::Options& /*options*/, const Execution& execution) override {
    io::OutputFile output(output_path_);
    gold_.path = paths_[0];
    const Accuracy accuracy = evaluate(gold_, paths_[1]);
    output.write(fmt::format("precision {:.2f}\nrecall {:.2f}\nF1 {:.2f}\nAER {:.2f}\n",
                             100 * accuracy.precision(), 100 * accuracy.recall(),
                             100 * accuracy.f1(), 100 * accuracy.error_rate()));
    output.commit();
    execution.progress->note(fmt::format("sentences: {}", accuracy.sentences));
  }

 private:
  std::vector<std::string> paths_;
  std::string output_path_ = "-";
  GoldFile gold_;
};

}  // namespace

std::shared_ptr<cli::Command> evaluate_command() { return std::make_shared<Evaluate>(); }

}  // namespace interlin::aligner
