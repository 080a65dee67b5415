#include <limits>

#include "aligner/commands/arguments.hpp"
#include "aligner/commands/commands.hpp"

namespace interlin::aligner {
namespace {

class View : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {
        .name = "view",
        .arguments = "BITEXT -o PAGE.html",
        .summary = "Review pairs, links and terms on one web page.",
        .details =
            "The page works offline. It lists the pairs with their scores, draws their links and\n"
            "lets you correct them, and has the terms to tick and edit, the dictionary, and\n"
            "charts of the model.",
        .example = "interlin-align view corpus.txt --gold gold.txt -o page.html"};
  }

  void declare(cli::Options& options) override {
    options.output({"output,o", "FILE", "where the page goes (default: standard output)"},
                   output_path_);
    options.integer({"pairs", "N", "how many sentence pairs to show"}, page_.pairs, 1,
                    PageOptions::most_items);
    options.integer({"first", "N", "the pair to start at"}, page_.first, 1,
                    std::numeric_limits<std::int64_t>::max());
    options.flag("worst", page_.worst, "show the pairs of the whole bitext that score lowest");
    options.integer({"entries", "N", "how many terms and dictionary entries to show"},
                    page_.entries, 1, PageOptions::most_items);
    options.flag("all-examples", page_.all_examples,
                 "embed an example of each entry, from anywhere in the bitext");
    options.input({"gold", "FILE", "gold links to compare with, as for evaluate"}, gold_.path);
    declare_gold_base(options, gold_);
    arguments_.declare_with_models(options);
  }

  void run(const cli::Options& options, const Execution& execution) override {
    options.exclude("worst", {"first"});
    if (!gold_.path.empty()) page_.gold = gold_;
    write_page(arguments_.bitext(), output_path_, arguments_.model(options, execution), page_,
               arguments_.bounded(execution));
  }

 private:
  BitextArguments arguments_;
  std::string output_path_ = "-";
  GoldFile gold_;
  PageOptions page_;
};

}  // namespace

std::shared_ptr<cli::Command> view_command() { return std::make_shared<View>(); }

}  // namespace interlin::aligner
