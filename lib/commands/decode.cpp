#include <cmath>

#include <fmt/core.h>

#include "commands/commands.hpp"
#include "commands/model_command.hpp"
#include "interlin/io/file_name.hpp"

namespace interlin::hmm_commands {
namespace {

constexpr std::size_t max_best = 1'000'000;
constexpr const char* impossible_path =
    "the likeliest states form an impossible path; --method viterbi never does";

using Copy = hmm_files::NumberTable::Copy;

enum class Method { viterbi, posterior };

template <class Model>
std::string path_line(const Model& model, const discrete::ScoredPath& path) {
  std::string line;
  for (const discrete::State state : path.states) {
    line.append(line.empty() ? "" : " ").append(model.parameters().states[state]);
  }
  return line + '\n';
}

template <class Model>
std::string ranked(const Model& model, std::size_t number,
                   const std::vector<discrete::ScoredPath>& paths) {
  std::string rows;
  for (std::size_t rank = 0; const discrete::ScoredPath& path : paths)
    rows += fmt::format("{}\t{}\t{}\t{}", number, ++rank, path.log_weight, path_line(model, path));
  return rows;
}

class Decode : public LineCommand {
  cli::CommandHelp help() const override {
    return {
        "decode", "--model M [SEQUENCES]", "Write the states behind each sequence",
        "Writes a line of state names for each line. Labels (symbol/state) fix their steps'\n"
        "states. Viterbi gives the likeliest path. Posterior decoding gives the likeliest state\n"
        "of each step, and warns if they form an impossible path. --best writes a tab-separated\n"
        "table: line, rank, log-probability of the path and the symbols together, path.\n"
        "For a table of numbers, an output named .csv or .xlsx is that table with a column of\n"
        "states.",
        "interlin-hmm decode --model weather.json days.txt"};
  }

  void declare(cli::Options& options) override {
    LineCommand::declare(options);
    options.choice({"method", "NAME", "how to decode"}, method_,
                   {{"viterbi", Method::viterbi}, {"posterior", Method::posterior}});
    options.integer({"best", "K", "list the K likeliest paths"}, best_, 1, max_best);
  }

  void run(const cli::Options& options, const Execution& execution) override {
    if (best_ > 0 && method_ == Method::posterior) {
      throw UsageError("--best ranks whole paths, so it cannot go with --method posterior");
    }
    LineCommand::run(options, execution);
  }

  std::string header(const discrete::Model& /*model*/) const override {
    return best_ > 0 ? "line\trank\tlog-probability\tpath\n" : "";
  }

  Answer answer(const Question& question) const override {
    const auto& [model, sequence, line, workspace] = question;
    if (best_ > 0) return {ranked(model, line, best_paths(model, sequence, best_, workspace))};
    if (method_ == Method::viterbi) return {path_line(model, viterbi(model, sequence, workspace))};
    const discrete::ScoredPath path = posterior_path(model, sequence, workspace);
    return {path_line(model, path), std::isfinite(path.log_weight) ? "" : impossible_path};
  }

  std::string answer_table(const numeric::Model& model, const hmm_files::NumberTable& table,
                           const Execution& execution) const override {
    std::string text = best_ > 0 ? "sequence\trank\tlog-probability\tpath\n" : "";
    if (best_ > 0) {
      for (std::size_t number = 0;
           const auto& paths : best_paths(model, table.series(), best_, execution))
        text += ranked(model, ++number, paths);
      return text;
    }
    std::vector<std::string_view> states;
    for (const auto& path :
         (method_ == Method::viterbi ? numeric::viterbi : numeric::posterior_paths)(
             model, table.series(), execution)) {
      if (!std::isfinite(path.log_weight)) execution.progress->note(impossible_path);
      text += path_line(model, path);
      for (const hmm::State state : path.states) states.push_back(model.parameters().states[state]);
    }
    if (copy_wanted() == Copy::none) return text;
    if (io::format_extension(output_path()) == "tsv" && table.separator() != '\t') {
      throw UsageError("the table keeps its own separator, which is no tab; name a .csv file");
    }
    text.clear();
    table.write_with_column("state", states, [&](std::string_view bytes) { text += bytes; });
    return text;
  }

  bool writes_tables() const override { return best_ == 0; }
  Copy copy_wanted() const override {
    const std::string extension = io::format_extension(output_path());
    return extension == "xlsx"                        ? Copy::workbook
           : extension == "csv" || extension == "tsv" ? Copy::text
                                                      : Copy::none;
  }

  Method method_ = Method::viterbi;
  std::size_t best_ = 0;
};

}  // namespace

std::shared_ptr<cli::Command> decode_command() { return std::make_shared<Decode>(); }

}  // namespace interlin::hmm_commands
