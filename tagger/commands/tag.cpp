#include <limits>

#include "tagger/commands/commands.hpp"

namespace interlin::tagger {
namespace {

class Tag : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {
        "tag", "--model MODEL [FILE...] [-o OUT]",
        "Tag running text, documents, CoNLL-U or one token per line",
        "Running text (.txt, a pipe, Markdown, HTML, DOCX, ODT, TEI or subtitles) is cut into\n"
        "sentences and words as the model's treebank was. A FILE may be a folder. In CoNLL-U\n"
        "the tags change, and empty lemmas and features are filled. One token per line (.vert)\n"
        "comes back with further columns. All else is written as CoNLL-U, unless --format or\n"
        "the output's extension says otherwise; jsonl has character offsets and probabilities.",
        "interlin-tag tag --model en.model notes.txt"};
  }

  void declare(cli::Options& options) override {
    options.files(paths_, 0, std::numeric_limits<std::size_t>::max());
    model_.declare(options);
    options.output({"output,o", "OUT", "where to write the result"}, output_);
    options.choice({"format", "NAME", "the output's format"}, tagging_.output_format,
                   output_formats);
    options.input(
        {"lexicon", "FILE", "word<TAB>tag<TAB>tag... lines: the only tags those words may have"},
        lexicon_);
    declare_input(options, tagging_.input);
    declare_sentence_per_line(options, tagging_.input);
  }

  void run(const cli::Options& /*options*/, const Execution& execution) override {
    Tagger tagger = model_.load();
    if (!lexicon_.empty()) tagger = tagger.with_lexicon(lexicon_, tagging_.input.encoding);
    tagger.tag_files(paths_, output_, tagging_, execution);
  }

 private:
  std::vector<std::string> paths_{"-"};
  ModelChoice model_;
  std::string lexicon_;
  std::string output_ = "-";
  TaggingOptions tagging_;
};

}  // namespace

std::shared_ptr<cli::Command> tag_command() { return std::make_shared<Tag>(); }

}  // namespace interlin::tagger
