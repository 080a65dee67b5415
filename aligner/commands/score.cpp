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
            "Each pair gets a number from 0 to 1 that means the same on every corpus. Unrelated,\n"
            "incomplete and untranslated pairs score under 0.5, as do those whose numbers or\n"
            "placeholders differ. The extension of --kept names its format, as for convert.\n"
            "In the input's own format, records stay whole, and unjudged ones pass through.\n"
            "A row of --rejected holds a line number or id, the score, the reason and the text.",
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
    options.output({"rejected", "FILE", "write all else, with the reason"}, output_.rejected);
    declare_languages(options, output_.languages);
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
