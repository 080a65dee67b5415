#include <fmt/core.h>

#include "interlin/io/output_file.hpp"
#include "tagger/commands/commands.hpp"

namespace interlin::tagger {
namespace {

class Fetch : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {
        "fetch", "LANGUAGE | --list", "Get a model for a language, from Universal Dependencies",
        "Downloads a treebank, checks it, shows its licence and credit, and trains on it. The\n"
        "model stays in your cache, where `tag --language` finds it. LANGUAGE is a code, or the\n"
        "name of a treebank. No other command uses the network.",
        "interlin-tag fetch de"};
  }

  void declare(cli::Options& options) override {
    options.files(names_, 0, 1);
    options.flag("list", lists_, "show the languages and their treebanks");
    options.text({"from", "URL", "a mirror, which has URL/TREEBANK/RELEASE/FILE"}, fetching_.from);
    options.input({"table", "FILE", "treebanks of your own, in place of those listed"},
                  fetching_.table);
  }

  void run(const cli::Options& /*options*/, const Execution& execution) override {
    if (lists_ != names_.empty()) throw UsageError("name a language, or ask for --list");
    if (!lists_) {
      fetch(names_.front(), fetching_, execution);
      execution.progress->note("Use it with: interlin-tag tag --language " + names_.front());
      return;
    }
    io::OutputFile output("-");
    for (const Treebank& each : treebanks(fetching_)) {
      output.write(fmt::format("{:<5}{:<28}{:<7}{}\n", each.language, each.name, each.release,
                               each.licence));
    }
    output.commit();
  }

 private:
  std::vector<std::string> names_;
  bool lists_ = false;
  FetchOptions fetching_;
};

}  // namespace

std::shared_ptr<cli::Command> fetch_command() { return std::make_shared<Fetch>(); }

}  // namespace interlin::tagger
