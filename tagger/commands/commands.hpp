#pragma once

#include <memory>
#include <optional>

#include "interlin/cli/program.hpp"
#include "interlin/tagger.hpp"

namespace interlin::tagger {

std::shared_ptr<cli::Command> train_command();
std::shared_ptr<cli::Command> tag_command();
std::shared_ptr<cli::Command> evaluate_command();
std::shared_ptr<cli::Command> project_command();
std::shared_ptr<cli::Command> fetch_command();

// The options that several commands share.

/// `--model` or `--language`.
class ModelChoice {
 public:
  void declare(cli::Options& options);
  Tagger load() const;

 private:
  std::string path_;
  std::string language_;
};

void declare_input(cli::Options& options, InputOptions& input);
void declare_sentence_per_line(cli::Options& options, InputOptions& input);
void declare_tagset(cli::Options& options, std::optional<Tagset>& tagset, const std::string& help);

}  // namespace interlin::tagger
