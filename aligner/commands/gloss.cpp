#include <algorithm>

#include <fmt/core.h>

#include "aligner/commands/commands.hpp"
#include "aligner/dictionary/glosser.hpp"
#include "interlin/document/foreign_format.hpp"
#include "interlin/io/line_reader.hpp"
#include "interlin/io/output_file.hpp"

namespace interlin::aligner {
namespace {

void require_plain_text(const io::LineReader& lines, std::string_view first_line) {
  const document::ForeignFormat format = document::foreign_format(first_line);
  if (format == document::ForeignFormat::none) return;
  lines.fail(
      fmt::format("found {}, not plain text; give the text without its markup", name_of(format)));
}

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
    options.flag("interlinear", interlinear_, "write each line with its gloss under it");
    options.encoding(encoding_);
  }

  void run(const cli::Options& /*options*/, const Execution& execution) override {
    io::OutputFile output(output_path_);
    const Model model = load_model(model_path_, execution);
    Glosser glosser(model, reverse_ ? Side::target : Side::source);
    io::LineReader lines(paths_.front(), {.encoding = encoding_});
    std::size_t tokens = 0;
    std::size_t unknown = 0;
    for (std::string_view line; lines.next(line);) {
      if (lines.line_number() == 1) require_plain_text(lines, line);
      const std::vector<Gloss> glosses = glosser.gloss(line);
      tokens += glosses.size();
      unknown += std::ranges::count(glosses, true, &Gloss::unknown);
      output.write(interlinear_ ? interlinear_gloss(glosses) + "\n\n"
                                : plain_gloss(glosses) + "\n");
      if (lines.would_block()) output.flush();
    }
    output.commit();
    execution.progress->note(fmt::format("tokens: {}; unknown: {}", tokens, unknown));
  }

 private:
  std::vector<std::string> paths_{"-"};
  std::string model_path_;
  std::string output_path_ = "-";
  std::string encoding_;
  bool reverse_ = false;
  bool interlinear_ = false;
};

}  // namespace

std::shared_ptr<cli::Command> gloss_command() { return std::make_shared<GlossText>(); }

}  // namespace interlin::aligner
