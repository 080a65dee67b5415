#include "aligner/commands/commands.hpp"
#include "interlin/aligner.hpp"

namespace interlin::aligner {
namespace {

class GlossText : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {
        .name = "gloss",
        .arguments = "--model MODEL [TEXT]",
        .summary = "Translate text word by word.",
        .details =
            "Each word becomes the one that it was linked to most, in the same order. A word that\n"
            "the model does not know stays, after a *. Without TEXT, standard input is read.",
        .example = "interlin-align gloss --model en-fr.model letter.txt"};
  }

  void declare(cli::Options& options) override {
    options.files(paths_, 0, 1);
    options.input({"model,m", "MODEL", "a model from train"}, model_path_);
    options.require("model");
    options.output({"output,o", "FILE", "where the gloss goes (default: standard output)"},
                   output_path_);
    options.flag("reverse", reverse_, "the text is in the model's target language");
    options.flag("interlinear", wanted_.interlinear, "write each line with its gloss under it");
    options.encoding(wanted_.encoding);
  }

  void run(const cli::Options& /*options*/, const Execution& execution) override {
    write_glosses(Glosser(Aligner::load(model_path_, execution), reverse_), paths_.front(),
                  output_path_, wanted_, execution);
  }

 private:
  std::vector<std::string> paths_{"-"};
  std::string model_path_;
  std::string output_path_ = "-";
  bool reverse_ = false;
  GlossOptions wanted_;
};

}  // namespace

std::shared_ptr<cli::Command> gloss_command() { return std::make_shared<GlossText>(); }

}  // namespace interlin::aligner
