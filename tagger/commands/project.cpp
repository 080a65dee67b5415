#include "interlin/aligner.hpp"
#include "tagger/commands/commands.hpp"

namespace interlin::tagger {
namespace {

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
    model_.declare(options);
    options.output({"output,o", "OUT", "where to write the result"}, output_);
    options.choice({"input-format", "NAME", "the bitext's format, if its extension does not tell"},
                   reading_.format, aligner::bitext_format_names);
    options.encoding(reading_.encoding);
  }

  void run(const cli::Options& /*options*/, const Execution& execution) override {
    const Tagger tagger = model_.load();
    LinkedFiles files(aligner::Bitext::of_files({paths_.begin(), paths_.end() - 1}, reading_),
                      paths_.back());
    tagger.project([&](LinkedPair& pair) { return files.next(pair); }, output_, execution);
  }

 private:
  std::vector<std::string> paths_;
  ModelChoice model_;
  std::string output_ = "-";
  aligner::BitextOptions reading_;
};

}  // namespace

std::shared_ptr<cli::Command> project_command() { return std::make_shared<Project>(); }

}  // namespace interlin::tagger
