#include "aligner/commands/commands.hpp"
#include "interlin/aligner.hpp"

namespace interlin::aligner {
namespace {

class Symmetrize : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {.name = "symmetrize",
            .arguments = "FORWARD REVERSE [--method NAME]",
            .summary = "Merge two directions of links from any aligner.",
            .details =
                "Both files are written source first, as fast_align and eflomal write them. The\n"
                "results are those of fast_align's atools.",
            .example =
                "interlin-align symmetrize forward.txt reverse.txt --method grow-diag-final-and"};
  }

  void declare(cli::Options& options) override {
    options.files(paths_, 2, 2);
    options.choice({"method", "NAME", "how to merge"}, wanted_.method, symmetrization_names);
    options.output({"output,o", "FILE", "where the links go (default: standard output)"},
                   output_path_);
    options.encoding(wanted_.encoding);
  }

  void run(const cli::Options& /*options*/, const Execution& execution) override {
    symmetrize_files(paths_[0], paths_[1], output_path_, wanted_, execution);
  }

 private:
  std::vector<std::string> paths_;
  std::string output_path_ = "-";
  SymmetrizeOptions wanted_;
};

}  // namespace

std::shared_ptr<cli::Command> symmetrize_command() { return std::make_shared<Symmetrize>(); }

}  // namespace interlin::aligner
