#include <limits>

#include <fmt/core.h>

#include "aligner/commands/arguments.hpp"
#include "aligner/commands/commands.hpp"

namespace interlin::aligner {
namespace {

void declare_output(cli::Options& options, UsageOutput& output) {
  options.output({"output,o", "FILE", "where the list goes (default: standard output)"},
                 output.path);
  options.choice({"format", "NAME", "its format (default: as its extension says, or text)"},
                 output.format, usage_format_names);
}

class LookUp : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {.name = "concordance",
            .arguments = "BITEXT PHRASE [--reverse]",
            .summary = "Show how a phrase was translated.",
            .details =
                "Lists the phrase's translations with their counts, and then the pairs that hold\n"
                "each, with both spans in double brackets. Letter case does not count.",
            .example = "interlin-align concordance memory.tmx \"working tree\" --examples 3"};
  }

  void declare(cli::Options& options) override {
    declare_output(options, output_);
    options.flag("reverse", wanted_.reverse, "the phrase is in the target language");
    options.integer({"examples", "N", "the most pairs for each translation (default: all)"},
                    wanted_.examples, 0, std::numeric_limits<std::int32_t>::max());
    arguments_.declare_with_models(options);
    options.last_argument("a phrase", phrase_);
  }

  void run(const cli::Options& options, const Execution& execution) override {
    write_concordance(arguments_.bitext(), phrase_, output_, arguments_.model(options, execution),
                      wanted_, arguments_.bounded(execution));
  }

 private:
  BitextArguments arguments_;
  std::string phrase_;
  ConcordanceOptions wanted_;
  UsageOutput output_;
};

class Check : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {
        .name = "check",
        .arguments = "BITEXT --glossary FILE",
        .summary = "List the pairs that depart from a glossary.",
        .details =
            "The glossary is XLSX, CSV, TSV or TBX, and may give a term several translations. A\n"
            "pair is listed if it has the term and none of them, inflected or in a compound.",
        .example = "interlin-align check locale/de --glossary glossary.csv -o departures.csv"};
  }

  void declare(cli::Options& options) override {
    options.input({"glossary", "FILE", "terms and their translations"}, glossary_);
    options.require("glossary");
    declare_output(options, output_);
    options.flag("strict", is_strict_, "exit with status 1 if any pair departs");
    arguments_.declare_with_models(options);
  }

  void run(const cli::Options& options, const Execution& execution) override {
    const std::size_t count =
        write_check(arguments_.bitext(), glossary_, output_, arguments_.model(options, execution),
                    arguments_.bounded(execution));
    if (is_strict_ && count > 0)
      throw Error(fmt::format("departures from the glossary: {}", count));
  }

 private:
  BitextArguments arguments_;
  std::string glossary_;
  bool is_strict_ = false;
  UsageOutput output_;
};

}  // namespace

std::shared_ptr<cli::Command> concordance_command() { return std::make_shared<LookUp>(); }
std::shared_ptr<cli::Command> check_command() { return std::make_shared<Check>(); }

}  // namespace interlin::aligner
