#include "aligner/commands/arguments.hpp"
#include "aligner/commands/commands.hpp"

namespace interlin::aligner {
namespace {

class Align : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {
        .name = "align",
        .arguments = "BITEXT [-o LINKS]",
        .summary = "Link the words of each sentence pair.",
        .details =
            "BITEXT is one file ('source ||| target', TSV, CSV, XLSX, TMX, XLIFF, PO) or\n"
            "two line-parallel files, compressed or not. Each pair gets one line of i-j links,\n"
            "counted from 0, source first. Raw text (--tokenize, CSV, TMX, XLIFF, PO) gets\n"
            "its tokens too. With --model, the input streams and a pipe is answered at once.",
        .example = "interlin-align align corpus.en corpus.fr -o links.txt"};
  }

  void declare(cli::Options& options) override {
    options.output({"output,o", "FILE", "where the links go (default: standard output)"},
                   output_.path);
    options.choice({"format", "NAME",
                    "what a line holds (default: jsonl for a .jsonl file, else links, or "
                    "tokens for raw text)"},
                   output_.format, link_format_names);
    options.choice({"links", "NAME", "which links to write"}, wanted_.links, link_choice_names);
    options.output({"forward-links", "FILE", "also write the links that give each target word one"},
                   output_.forward_links);
    options.output({"reverse-links", "FILE", "and those that give each source word one"},
                   output_.reverse_links);
    options.real({"threshold", "P", "the least probability of a link; higher is more precise"},
                 wanted_.threshold, 0, 1);
    options.choice(
        {"links-over", "NAME", "with --subwords, what the links count (default: pieces)"},
        wanted_.links_over, links_over_names);
    arguments_.declare_with_models(options);
  }

  void run(const cli::Options& options, const Execution& execution) override {
    write_links(arguments_.bitext(), output_, arguments_.model(options, execution), wanted_,
                arguments_.bounded(execution));
  }

 private:
  BitextArguments arguments_;
  LinkOptions wanted_;
  LinkOutput output_;
};

}  // namespace

std::shared_ptr<cli::Command> align_command() { return std::make_shared<Align>(); }

}  // namespace interlin::aligner
