#include "aligner/commands/arguments.hpp"
#include "aligner/commands/commands.hpp"

namespace interlin::aligner {
namespace {

class Convert : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {
        .name = "convert",
        .arguments = "BITEXT -o FILE",
        .summary = "Write a bitext in another format, with its text unchanged.",
        .details =
            "The extension names the format: .txt, .tsv, .csv, .xlsx, .jsonl, .tmx, .xlf or .po.\n"
            "A spreadsheet gets the languages, ids, drafts and inline codes too, so that it can\n"
            "be edited and converted back. A pair that a format cannot hold as it is, such as\n"
            "one with a line break in TSV, is an error, unless --rejected is there to list it.",
        .example = "interlin-align convert memory.tmx -o review.xlsx"};
  }

  void declare(cli::Options& options) override {
    options.output({"output,o", "FILE", "where the bitext goes (default: standard output)"},
                   output_.path);
    auto formats = bitext_format_names;
    std::erase_if(formats,
                  [](const auto& named) { return named.first == "mo" || named.first == "conllu"; });
    options.choice({"format", "NAME", "its format (default: as its extension says, or text)"},
                   output_.format, formats);
    options.output({"output-target", "FILE", "write the targets here, and only the sources to -o"},
                   output_.output_target);
    options.output({"rejected", "FILE", "list what the format has no place for, with the reason"},
                   output_.rejected);
    declare_languages(options, output_.languages);
    arguments_.declare_files(options);
  }

  void run(const cli::Options& /*options*/, const Execution& execution) override {
    convert(arguments_.bitext(), output_, execution);
  }

 private:
  BitextArguments arguments_;
  ConvertOutput output_;
};

}  // namespace

std::shared_ptr<cli::Command> convert_command() { return std::make_shared<Convert>(); }

}  // namespace interlin::aligner
