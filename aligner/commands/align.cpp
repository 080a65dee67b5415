#include <optional>
#include <tuple>

#include <fmt/core.h>

#include "aligner/commands/commands.hpp"
#include "aligner/commands/job.hpp"

namespace interlin::aligner {
namespace {

using LinkChoice = std::pair<Decoding, Symmetrization>;

cli::Choices<LinkChoice> link_choices() {
  cli::Choices<LinkChoice> choices = {{"posterior", {Decoding::posterior, {}}},
                                      {"forward", {Decoding::forward, {}}},
                                      {"reverse", {Decoding::reverse, {}}}};
  for (const auto& [name, method] : symmetrizations) {
    choices.emplace_back(name, LinkChoice(Decoding::symmetrized, method));
  }
  return choices;
}

class Align : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {.name = "align",
            .arguments = "BITEXT [-o LINKS]",
            .summary = "Link the words of each sentence pair.",
            .details =
                "BITEXT is one file ('source ||| target', TSV, CSV, TMX, XLIFF, PO) or two\n"
                "line-parallel files, compressed or not. Each pair gets one line of i-j links,\n"
                "counted from 0, source first. Raw text (--tokenize, CSV, TMX, XLIFF, PO) gets\n"
                "its tokens too. With --model, the input streams and a pipe is answered at once.",
            .example = "interlin-align align corpus.en corpus.fr -o links.txt"};
  }

  void declare(cli::Options& options) override {
    options.output({"output,o", "FILE", "where the links go (default: standard output)"},
                   output_path_);
    options.choice({"format", "NAME", "what a line holds (default: links, or tokens for raw text)"},
                   format_,
                   {{"links", LinkFormat::links},
                    {"tokens", LinkFormat::tokens},
                    {"words", LinkFormat::words},
                    {"jsonl", LinkFormat::jsonl}});
    options.choice({"links", "NAME", "which links to write"}, choice_, link_choices());
    options.real({"threshold", "P", "the least probability of a link; higher is more precise"},
                 output_.links.threshold, 0, 1);
    options.choice({"links-over", "NAME", "with --subwords, what the links count"}, output_.over,
                   {{"pieces", LinksOver::pieces}, {"words", LinksOver::words}});
    arguments_.declare_models(options);
    arguments_.declare(options);
  }

  void run(const cli::Options& options, const Execution& execution) override {
    arguments_.check(options);
    std::tie(output_.links.decoding, output_.links.method) = choice_;
    if (options.given("threshold") && output_.links.decoding != Decoding::posterior) {
      throw UsageError("Viterbi links have no threshold; leave out --threshold or --links");
    }
    if (options.given("links-over") && !options.given("subwords")) {
      throw UsageError("--links-over needs --subwords");
    }
    Job job(arguments_, execution);
    output_.format = format_for(job);
    const LineSink sink = job.open_output(output_path_);
    BatchSource& pairs = job.pass(output_.needs(job.reading().subwords));
    job.finish(fmt::format("links: {}", write_links(pairs, job.model(), output_, sink)));
  }

 private:
  /// Bare links are of use only where they count the input's own tokens, line by line.
  LinkFormat format_for(const Job& job) const {
    if (job.has_ids() && format_ == LinkFormat::links) {
      throw UsageError(
          "bare links could not be matched to this file's records; use --format tokens or jsonl");
    }
    const bool over_pieces =
        job.reading().subwords != Subwords::none && output_.over == LinksOver::pieces;
    const bool own_tokens = job.reading().text.tokenisation == Tokenisation::own || over_pieces;
    return format_.value_or(own_tokens && !job.has_ids() ? LinkFormat::links : LinkFormat::tokens);
  }

  JobArguments arguments_;
  std::string output_path_ = "-";
  std::optional<LinkFormat> format_;
  LinkChoice choice_{Decoding::posterior, {}};
  LinkOutput output_;
};

}  // namespace

std::shared_ptr<cli::Command> align_command() { return std::make_shared<Align>(); }

}  // namespace interlin::aligner
