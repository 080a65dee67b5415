#include "aligner/commands/commands.hpp"
#include "interlin/aligner.hpp"

namespace interlin::aligner {
namespace {

class Retokenize : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {
        .name = "retokenize",
        .arguments = "BITEXT LINKS --to BITEXT",
        .summary = "Carry links to another tokenisation of the same text.",
        .details =
            "A new token gets the links of every old token that it overlaps. Spaces, letter case,\n"
            "subword marks and Moses's escapes may differ between the two bitexts; nothing else\n"
            "may. Each is one file of lines, or two: give --to twice for two.",
        .example =
            "interlin-align retokenize words.txt words.links --to pieces.txt -o pieces.links"};
  }

  void declare(cli::Options& options) override {
    options.files(paths_, 2, 3);
    options.inputs({"to", "BITEXT", "the same pairs in the new tokens"}, new_paths_);
    options.require("to");
    options.output({"output,o", "FILE", "where the links go (default: standard output)"},
                   output_path_);
    options.choice({"input-format", "NAME", "the bitexts' format, if their extensions do not tell"},
                   reading_.format, bitext_format_names);
    options.encoding(reading_.encoding);
    options.flag("skip-bad-lines", reading_.skip_bad_lines,
                 "give a pair whose texts differ no links, and list it");
  }

  void run(const cli::Options& /*options*/, const Execution& execution) override {
    retokenize(Bitext::of_files({paths_.begin(), paths_.end() - 1}, reading_), paths_.back(),
               Bitext::of_files(new_paths_, reading_), output_path_, execution);
  }

 private:
  std::vector<std::string> paths_;
  std::vector<std::string> new_paths_;
  std::string output_path_ = "-";
  BitextOptions reading_;
};

}  // namespace

std::shared_ptr<cli::Command> retokenize_command() { return std::make_shared<Retokenize>(); }

}  // namespace interlin::aligner
