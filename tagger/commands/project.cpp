#include <fmt/core.h>

#include "tagger/commands/commands.hpp"
#include "tagger/projection/project_files.hpp"

namespace interlin::tagger {
namespace {

class Project : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {"project", "--model MODEL BITEXT LINKS [-o OUT]",
            "Carry tags across word links to another language",
            "Tags the source side of BITEXT (`source ||| target`, two-column .tsv, or two files) "
            "and writes\n"
            "the target side as CoNLL-U, with _ where the tag is in doubt. LINKS is what "
            "`interlin-align\n"
            "align` wrote for BITEXT. Give the result to `train`, which fills the gaps.",
            "interlin-tag project --model en.model bible.txt bible.links -o es.conllu"};
  }

  void declare(cli::Options& options) override {
    options.files(paths_, 2, 3);
    declare_model(options, model_);
    options.output({"output,o", "OUT", "where to write the result"}, output_);
    options.choice({"input-format", "NAME", "the bitext's format, if its extension does not tell"},
                   input_.separator,
                   {{"text", io::PairSeparator::bars}, {"tsv", io::PairSeparator::tab}});
    options.encoding(input_.lines.encoding);
  }

  void run(const cli::Options& /*options*/, const Execution& execution) override {
    io::OutputFile output(output_);
    const auto bitext = std::span(paths_).first(paths_.size() - 1);
    const ProjectedTotals totals =
        project_files(Tagger::load(model_), bitext, paths_.back(), input_, output, execution);
    output.commit();
    execution.progress->note(
        fmt::format("Labelled {} of {} words", totals.labelled_words, totals.words));
  }

 private:
  std::vector<std::string> paths_;
  std::string model_;
  std::string output_ = "-";
  io::PairOptions input_;
};

}  // namespace

std::shared_ptr<cli::Command> project_command() { return std::make_shared<Project>(); }

}  // namespace interlin::tagger
