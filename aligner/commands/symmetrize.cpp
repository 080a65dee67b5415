#include "aligner/links/symmetrize.hpp"

#include <fmt/core.h>

#include "aligner/commands/commands.hpp"
#include "aligner/links/link_text.hpp"
#include "interlin/io/output_file.hpp"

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
    options.choice({"method", "NAME", "how to merge"}, method_, symmetrizations);
    options.output({"output,o", "FILE", "where the links go (default: standard output)"},
                   output_path_);
    options.encoding(lines_.encoding);
  }

  void run(const cli::Options& /*options*/, const Execution& execution) override {
    io::OutputFile output(output_path_);
    LinkReader forward(paths_[0], lines_);
    LinkReader reverse(paths_[1], lines_);
    LinkLine first;
    LinkLine second;
    std::string line;
    while (forward.next(first)) {
      if (!reverse.next(second)) fail_unequal_lengths(reverse.lines(), forward.lines());
      line.clear();
      append_links(line, symmetrize(links_of(first, forward), links_of(second, reverse), method_));
      output.write(line += '\n');
    }
    if (reverse.next(second)) fail_unequal_lengths(forward.lines(), reverse.lines());
    output.commit();
    execution.progress->note(fmt::format("pairs: {}", forward.lines().line_number()));
  }

 private:
  std::vector<std::string> paths_;
  std::string output_path_ = "-";
  Symmetrization method_ = Symmetrization::grow_diag_final_and;
  io::LineOptions lines_;
};

}  // namespace

std::shared_ptr<cli::Command> symmetrize_command() { return std::make_shared<Symmetrize>(); }

}  // namespace interlin::aligner
