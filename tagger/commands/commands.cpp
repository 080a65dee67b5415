#include "tagger/commands/commands.hpp"

#include <string>

namespace interlin::tagger {

void ModelChoice::declare(cli::Options& options) {
  options.input({"model,m", "MODEL", "a model that `train` wrote"}, path_);
  options.text({"language,l", "CODE", "in its place, the model that `fetch` made for a language"},
               language_);
}

Tagger ModelChoice::load() const {
  if (path_.empty() == language_.empty())
    throw UsageError("either --model or --language is required");
  return path_.empty() ? load_fetched(language_) : Tagger::load(path_);
}

void declare_input(cli::Options& options, InputOptions& input) {
  options.choice({"input-format", "NAME", "the input's format, if its extension does not tell"},
                 input.format, input_formats);
  options.encoding(input.encoding);
}

void declare_sentence_per_line(cli::Options& options, InputOptions& input) {
  options.flag("sentence-per-line", input.sentence_per_line,
               "in running text, take each line as one sentence");
}

void declare_tagset(cli::Options& options, std::optional<Tagset>& tagset, const std::string& help) {
  options.choice({"tagset", "NAME", help}, tagset, tagset_names);
}

}  // namespace interlin::tagger
