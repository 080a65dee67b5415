#include <fmt/core.h>

#include "aligner/commands/commands.hpp"
#include "aligner/commands/job.hpp"
#include "aligner/workflow/write_scores.hpp"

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
                   output_path_);
    options.real({"threshold", "P", "the least score of a pair that is kept"}, output_.threshold, 0,
                 1);
    options.output({"kept", "FILE", "write the pairs that are kept"}, kept_path_);
    options.output(
        {"kept-target", "FILE", "write their targets here, and only their sources to --kept"},
        kept_target_path_);
    options.output({"rejected", "FILE", "write the other pairs, with the reason"}, rejected_path_);
    arguments_.declare_models(options);
    arguments_.declare(options);
  }

  void run(const cli::Options& options, const Execution& execution) override {
    arguments_.check(options);
    if (kept_path_.empty() && !kept_target_path_.empty()) {
      throw UsageError("--kept-target needs --kept");
    }
    if (BitextFormat format = format_of({.paths = {kept_path_}});
        format != BitextFormat::text && format != BitextFormat::tsv) {
      throw UsageError("--kept writes plain lines; name a .txt or a .tsv file");
    }
    Job job(arguments_, execution);
    const auto open = [&](const std::string& path) {
      return path.empty() ? LineSink() : job.open_output(path);
    };
    output_.scores = open(output_path_);
    output_.kept = open(kept_path_);
    output_.kept_targets = open(kept_target_path_);
    output_.rejected = open(rejected_path_);
    output_.separator = separator_of(kept_path_);

    const bool needs_text = job.has_ids() || output_.kept || output_.rejected;
    BatchSource& pairs = job.pass(needs_text ? Keep::records : Keep::tokens);
    const std::size_t kept = write_scores(pairs, job.model(), output_);
    job.finish(fmt::format("kept at a threshold of {}: {}", output_.threshold, kept));
  }

 private:
  JobArguments arguments_;
  std::string output_path_ = "-";
  std::string kept_path_;
  std::string kept_target_path_;
  std::string rejected_path_;
  ScoreOutput output_;
};

}  // namespace

std::shared_ptr<cli::Command> score_command() { return std::make_shared<Score>(); }

}  // namespace interlin::aligner
