#include "aligner/commands/arguments.hpp"
#include "aligner/commands/commands.hpp"

namespace interlin::aligner {
namespace {

class Score : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {
        .name = "score",
        .arguments = "BITEXT [--model MODEL] [--kept FILE] [--rejected FILE]",
        .summary = "Rate how well each pair translates, and filter a corpus.",
        .details =
            "Each pair gets a number from 0 to 1 that does not depend on its length. Unrelated,\n"
            "incomplete and untranslated pairs score low. Kept pairs are written as they came,\n"
            "with ||| between the sides, or a tab in a .tsv file. A rejected pair's line holds\n"
            "its line number or id, its score, the reason and its two sides, between tabs.",
        .example =
            "interlin-align score crawl.tsv.gz -o scores.txt --kept clean.tsv.gz --rejected "
            "dirt.tsv"};
  }

  void declare(cli::Options& options) override {
    options.output({"output,o", "FILE", "where the scores go (default: standard output)"},
                   output_.scores);
    options.real({"threshold", "P", "the least score of a pair that is kept"}, output_.threshold, 0,
                 1);
    options.output({"kept", "FILE", "write the pairs that are kept"}, output_.kept);
    options.output(
        {"kept-target", "FILE", "write their targets here, and only their sources to --kept"},
        output_.kept_target);
    options.output({"rejected", "FILE", "write the other pairs, with the reason"},
                   output_.rejected);
    arguments_.declare_with_models(options);
  }

  void run(const cli::Options& options, const Execution& execution) override {
    write_scores(arguments_.bitext(), output_, arguments_.model(options, execution),
                 arguments_.bounded(execution));
  }

 private:
  BitextArguments arguments_;
  ScoreOutput output_{.scores = "-"};
};

}  // namespace

std::shared_ptr<cli::Command> score_command() { return std::make_shared<Score>(); }

}  // namespace interlin::aligner
