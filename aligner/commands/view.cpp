#include <filesystem>
#include <limits>
#include <optional>

#include <fmt/core.h>

#include "aligner/commands/commands.hpp"
#include "aligner/commands/gold_base.hpp"
#include "aligner/commands/job.hpp"
#include "aligner/view/page.hpp"

namespace interlin::aligner {
namespace {

constexpr std::int64_t max_page_items = 100000;

class View : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {
        .name = "view",
        .arguments = "BITEXT -o PAGE.html",
        .summary = "Draw the alignments and the model on one web page.",
        .details =
            "The page works offline. It shows sentence pairs as linked words and as grids,\n"
            "a searchable dictionary of the commonest words with their examples, heat maps of the\n"
            "translation probabilities, and the jump distribution.",
        .example = "interlin-align view corpus.txt --gold gold.txt -o page.html"};
  }

  void declare(cli::Options& options) override {
    options.output({"output,o", "FILE", "where the page goes (default: standard output)"},
                   output_path_);
    options.integer({"pairs", "N", "how many sentence pairs to show"}, page_.pair_count, 1,
                    max_page_items);
    options.integer({"first", "N", "the pair to start at"}, first_, 1,
                    std::numeric_limits<std::int64_t>::max());
    options.integer({"entries", "N", "how many dictionary entries to show"}, page_.entry_count, 1,
                    max_page_items);
    options.input({"gold", "FILE", "gold links to compare with, as for evaluate"}, gold_path_);
    declare_gold_base(options, gold_);
    arguments_.declare_models(options);
    arguments_.declare(options);
  }

  void run(const cli::Options& options, const Execution& execution) override {
    arguments_.check(options);
    std::optional<Gold> gold;
    if (!gold_path_.empty()) page_.gold = &gold.emplace(gold_path_, gold_);
    Job job(arguments_, execution);
    const LineSink sink = job.open_output(output_path_);
    const StoredBitext& bitext = job.store(Keep::records);
    page_.title = std::filesystem::path(arguments_.files.paths.front()).filename().string();
    page_.first_pair = first_ - 1;
    const std::string page = make_page(bitext, job.model(), page_, execution);
    sink(page);
    job.finish(fmt::format("page: {} bytes", page.size()));
  }

 private:
  JobArguments arguments_;
  std::string output_path_ = "-";
  std::string gold_path_;
  GoldOptions gold_;
  std::size_t first_ = 1;
  PageOptions page_;
};

}  // namespace

std::shared_ptr<cli::Command> view_command() { return std::make_shared<View>(); }

}  // namespace interlin::aligner
