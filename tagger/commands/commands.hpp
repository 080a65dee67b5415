#pragma once

#include <string>

#include "interlin/cli/program.hpp"
#include "interlin/tagger.hpp"

namespace interlin::tagger {

extern const cli::Command fetch_command;
extern const cli::Command train_command;
extern const cli::Command tag_command;
extern const cli::Command evaluate_command;
extern const cli::Command project_command;

/// `--model` or `--language`, and the `-o` of what is made with it.
class ModelArguments {
 public:
  explicit ModelArguments(cli::CommandLine& line) {
    line.add(
        {option::input("model", path_, "a model that `train` wrote", "MODEL").with_flag("model,m"),
         option::text("language", "CODE", language_,
                      "in its place, the model that `fetch` made for a language")
             .with_flag("language,l"),
         option::text("encoder", "NAME", encoder_.name,
                      "where the model's encoder is, if not where it was in training"),
         option::main_output(output_, "the result")});
  }

  Tagger load(const Execution& execution) const {
    if (path_.empty() == language_.empty())
      throw UsageError("either --model or --language is required");
    if (!path_.empty()) return Tagger::load(path_, execution, encoder_);
    if (!encoder_.empty()) throw UsageError("--encoder is for a --model that was trained with one");
    return load_fetched(language_);
  }
  const std::string& output() const { return output_; }

 private:
  std::string path_;
  std::string language_;
  EncoderSource encoder_;
  std::string output_ = "-";
};

}  // namespace interlin::tagger
