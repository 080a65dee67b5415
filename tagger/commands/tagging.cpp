#include "interlin/aligner.hpp"
#include "tagger/commands/commands.hpp"

namespace interlin::tagger {
namespace {

void run_tag(cli::CommandLine& line) {
  std::vector<std::string> paths{"-"};
  TaggingOptions options;
  LexiconSource lexicon;
  line.files(paths, 0);
  ModelArguments model(line);
  line.add(table_of(options) + OptionTable{lexicon_row(lexicon)});
  if (!line.parse()) return;
  Tagger tagger = model.load(line.execution());
  if (line.given("lexicon")) tagger = tagger.with_lexicon(lexicon, options.input.encoding);
  tagger.tag_files(paths, model.output(), options, line.execution());
}

/// A bitext and its links, a pair at a time.
class LinkedFiles {
 public:
  LinkedFiles(const aligner::Bitext& bitext, const std::string& links)
      : files_(bitext, links), batch_(files_.next()) {}

  bool next(LinkedPair& linked) {
    if (taken_ > 0 && taken_ == batch_.size()) {
      batch_ = files_.next();
      taken_ = 0;
    }
    if (batch_.size() == 0) return false;
    aligner::Alignment pair = batch_[taken_++];
    linked.source = std::move(pair.source.tokens);
    linked.target = std::move(pair.target.tokens);
    for (const aligner::Link link : pair.links) linked.links.push_back({link.source, link.target});
    return true;
  }

 private:
  aligner::LinkedBitext files_;
  aligner::Alignments batch_;
  std::size_t taken_ = 0;
};

void run_project(cli::CommandLine& line) {
  std::vector<std::string> paths;
  aligner::BitextOptions reading;
  line.files(paths, 2, 3);
  ModelArguments model(line);
  line.add(only(table_of(reading),
                {"bitext_format", "encoding", "source", "target", "sheet", "header"}));
  if (!line.parse()) return;
  const Tagger tagger = model.load(line.execution());
  LinkedFiles files(aligner::Bitext::of_files({paths.begin(), paths.end() - 1}, reading),
                    paths.back());
  tagger.project([&](LinkedPair& pair) { return files.next(pair); }, model.output(),
                 line.execution());
}

}  // namespace

const cli::Command tag_command{
    .name = "tag",
    .arguments = "--model MODEL [FILE...] [-o OUT]",
    .summary = "Tag running text, documents, CoNLL-U or one token per line",
    .details =
        "Running text (.txt, a pipe, or a document such as HTML, DOCX or PDF) is cut into\n"
        "sentences and words as the model's treebank was. A FILE may be a folder. In CoNLL-U\n"
        "the tags change, and empty lemmas, XPOS and features are filled. One token per line "
        "(.vert)\n"
        "comes back with further columns. All else is written as CoNLL-U, unless --format or\n"
        "the output's extension says otherwise; jsonl has character offsets and probabilities.",
    .example = "interlin-tag tag --model en.model notes.txt",
    .run = run_tag};

const cli::Command project_command{
    .name = "project",
    .arguments = "--model MODEL BITEXT LINKS [-o OUT]",
    .summary = "Carry tags across word links to another language",
    .details =
        "Tags the source side of BITEXT, and writes the target side as CoNLL-U, with _ where the\n"
        "tag is in doubt. LINKS is what `interlin-align align` wrote for BITEXT. Give the result\n"
        "to `train`, which fills the gaps.",
    .example = "interlin-tag project --model en.model bible.txt bible.links -o es.conllu",
    .run = run_project};

}  // namespace interlin::tagger
