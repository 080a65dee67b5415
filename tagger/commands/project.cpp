#include "interlin/io/link_reader.hpp"
#include "interlin/io/pair_reader.hpp"
#include "interlin/text/breaker.hpp"
#include "tagger/commands/commands.hpp"

namespace interlin::tagger {
namespace {

/// A bitext and its links, line by line.
class LinkedFiles {
 public:
  LinkedFiles(std::span<const std::string> bitext, const std::string& links,
              const io::PairOptions& options)
      : pairs_(bitext, options), links_(links) {}

  bool next(LinkedPair& linked) {
    io::LinePair pair;
    const bool has_pair = pairs_.next(pair);
    const bool has_links = links_.next(line_);
    if (has_pair && !has_links) io::fail_unequal_lengths(links_.lines(), pairs_.source_lines());
    if (has_links && !has_pair) io::fail_unequal_lengths(pairs_.source_lines(), links_.lines());
    if (!has_pair) return false;

    // Links from `align --tokenize` come with the tokens that they count.
    const auto [source, target] = line_.tokens.value_or(pair);
    linked.source = tokens_of(source);
    linked.target = tokens_of(target);
    links_.require_within(line_, linked.source.size(), linked.target.size());
    linked.links.reserve(line_.links.size());
    for (const io::IndexPair link : line_.links) linked.links.push_back({link.source, link.target});
    return true;
  }

 private:
  std::vector<std::string> tokens_of(std::string_view side) {
    text::split_at_blanks(side, tokens_);
    return {tokens_.begin(), tokens_.end()};
  }

  io::PairReader pairs_;
  io::LinkReader links_;
  io::LinkLine line_;
  std::vector<std::string_view> tokens_;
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
    declare_model(options, model_);
    options.output({"output,o", "OUT", "where to write the result"}, output_);
    options.choice({"input-format", "NAME", "the bitext's format, if its extension does not tell"},
                   input_.separator,
                   {{"text", io::PairSeparator::bars}, {"tsv", io::PairSeparator::tab}});
    options.encoding(input_.lines.encoding);
  }

  void run(const cli::Options& /*options*/, const Execution& execution) override {
    const Tagger tagger = Tagger::load(model_);
    const auto bitext = std::span(paths_).first(paths_.size() - 1);
    LinkedFiles files(bitext, paths_.back(), input_);
    tagger.project([&](LinkedPair& pair) { return files.next(pair); }, output_, execution);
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
