#include <fmt/core.h>

#include "aligner/commands/commands.hpp"
#include "aligner/engine/corpus/pair_batch.hpp"
#include "aligner/links/carry.hpp"
#include "aligner/links/link_text.hpp"
#include "interlin/io/output_file.hpp"

namespace interlin::aligner {
namespace {

/// The map of one side, whose new text `new_lines` has just given.
TokenMap map_side(std::string_view old_text, std::string_view new_text,
                  const io::LineReader& new_lines) {
  std::vector<std::string_view> old_tokens;
  std::vector<std::string_view> new_tokens;
  text::split_at_blanks(old_text, old_tokens);
  text::split_at_blanks(new_text, new_tokens);
  if (new_tokens.size() > max_sentence_tokens) {
    new_lines.fail(fmt::format("a side has {} tokens, and the limit is {}; split the pair",
                               new_tokens.size(), max_sentence_tokens));
  }
  if (std::optional<TokenMap> map = map_tokens(old_tokens, new_tokens)) return *std::move(map);
  new_lines.fail(
      "the text is not the one that the links were made for; tokenise the same text, or pass "
      "--skip-bad-lines");
}

Links carry(const LinkLine& line, const LinkReader& links, const LinePair& old_pair,
            const LinePair& new_pair, const PairReader& new_pairs) {
  const BySide<TokenMap> maps{map_side(old_pair.source, new_pair.source, new_pairs.source_lines()),
                              map_side(old_pair.target, new_pair.target, new_pairs.target_lines())};
  links.require_within(line, maps.source.size(), maps.target.size());
  return carry_links(links_of(line, links), maps);
}

class Retokenize : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {
        .name = "retokenize",
        .arguments = "BITEXT LINKS --to BITEXT",
        .summary = "Carry links to another tokenisation of the same text.",
        .details =
            "A new token gets the links of every old token that it overlaps. Spaces, letter case,\n"
            "subword marks and Moses's escapes may differ between the two bitexts; nothing else\n"
            "may. Each is one file of lines, or two: give --to twice for two.",
        .example =
            "interlin-align retokenize words.txt words.links --to pieces.txt -o pieces.links"};
  }

  void declare(cli::Options& options) override {
    options.files(paths_, 2, 3);
    options.inputs({"to", "BITEXT", "the same pairs in the new tokens"}, new_paths_);
    options.require("to");
    options.output({"output,o", "FILE", "where the links go (default: standard output)"},
                   output_path_);
    options.choice({"input-format", "NAME", "the bitexts' format, if their extensions do not tell"},
                   pairs_.separator, {{"text", PairSeparator::bars}, {"tsv", PairSeparator::tab}});
    options.encoding(pairs_.lines.encoding);
    options.flag("skip-bad-lines", skip_bad_lines_,
                 "give a pair whose texts differ no links, and list it");
  }

  void run(const cli::Options& /*options*/, const Execution& execution) override {
    if (new_paths_.size() > 2) throw UsageError("a bitext is one file, or one for each side");
    io::OutputFile output(output_path_);
    PairReader before({paths_.data(), paths_.size() - 1}, pairs_);
    PairReader after(new_paths_, pairs_);
    LinkReader links(paths_.back(), pairs_.lines);
    LinePair old_pair;
    LinePair new_pair;
    LinkLine line;
    while (before.next(old_pair)) {
      if (!after.next(new_pair)) {
        fail_unequal_lengths(after.source_lines(), before.source_lines());
      }
      if (!links.next(line)) fail_unequal_lengths(links.lines(), before.source_lines());
      std::string text;
      try {
        append_links(text, carry(line, links, line.tokens.value_or(old_pair), new_pair, after));
      } catch (const io::BadLine& problem) {
        if (!skip_bad_lines_) throw;
        execution.progress->note(fmt::format("skipped {}", problem.what()));
      }
      output.write(text += '\n');
    }
    if (after.next(new_pair)) fail_unequal_lengths(before.source_lines(), after.source_lines());
    if (links.next(line)) fail_unequal_lengths(before.source_lines(), links.lines());
    output.commit();
    execution.progress->note(fmt::format("pairs: {}", before.line_number()));
  }

 private:
  std::vector<std::string> paths_;
  std::vector<std::string> new_paths_;
  std::string output_path_ = "-";
  PairOptions pairs_;
  bool skip_bad_lines_ = false;
};

}  // namespace

std::shared_ptr<cli::Command> retokenize_command() { return std::make_shared<Retokenize>(); }

}  // namespace interlin::aligner
