#include "aligner/commands/arguments.hpp"
#include "aligner/commands/commands.hpp"

namespace interlin::aligner {
namespace {

class Sentences : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {
        .name = "sentences",
        .arguments = "SOURCE TARGET [-o FILE]",
        .summary = "Pair the sentences of two documents, or of two folders of them.",
        .details =
            "Documents are plain text, Markdown, HTML, DOCX, ODT, TEI, SRT or WebVTT. The files\n"
            "of two folders pair by their paths, a language's code aside. The extension of the\n"
            "output names its format: .tmx, .xlsx, .csv, .tsv and .txt hold the pairs, and every\n"
            "command reads them; .jsonl holds the sentences without a translation too.",
        .example = "interlin-align sentences manual/en manual/de -o memory.tmx"};
  }

  void declare(cli::Options& options) override {
    options.files(paths_, 2, 2);
    options.output({"output,o", "FILE", "where the pairs go (default: standard output)"},
                   output_.path);
    options.choice({"format", "NAME", "the output's format, if its extension does not tell"},
                   output_.format, bead_format_names);
    options.real({"threshold", "P", "the least probability of a pair, except in JSONL"},
                 output_.threshold, 0, 1);
    options.text({"source-language", "CODE", "if the files or their names do not tell it"},
                 options_.languages.source);
    options.text({"target-language", "CODE", "the same for the target"}, options_.languages.target);
    options.choice({"input-format", "NAME", "the documents' format, if extensions do not tell"},
                   options_.input_format, document::format_names);
    options.encoding(options_.encoding);
    options.flag("sentence-per-line", options_.sentence_per_line, "take each line as one sentence");
    options.input({"model,m", "MODEL", "a saved word aligner, whose words help short documents"},
                  model_path_);
    options.flag("swapped", swapped_, "the saved model has the two languages the other way round");
    options.input({"seed-dictionary", "FILE", "known translations, which help in the same way"},
                  options_.seed_dictionary);
    declare_glossary_table(options, options_.glossary_table);
    declare_memory(options, memory_);
  }

  void run(const cli::Options& /*options*/, const Execution& execution) override {
    options_.model = load_aligner(model_path_, swapped_, execution);
    Execution bounded = execution;
    bounded.memory = memory_;
    write_sentences(paths_[0], paths_[1], output_, options_, bounded);
  }

 private:
  std::vector<std::string> paths_;
  SentenceOptions options_;
  SentenceOutput output_;
  std::string model_path_;
  bool swapped_ = false;
  std::size_t memory_ = 0;
};

}  // namespace

std::shared_ptr<cli::Command> sentences_command() { return std::make_shared<Sentences>(); }

}  // namespace interlin::aligner
