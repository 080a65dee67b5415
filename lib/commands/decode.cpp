#include <cmath>

#include <fmt/format.h>

#include "commands/answers.hpp"
#include "commands/commands.hpp"
#include "interlin/io/file_name.hpp"

namespace interlin::hmm_commands {
namespace {

constexpr std::size_t max_best = 1'000'000;
constexpr const char* impossible_path =
    "the likeliest states form an impossible path; --method viterbi never does";

using Copy = hmm_files::NumberTable::Copy;

enum class Method { viterbi, posterior };

std::string path_line(const models::Inference& inference, const hmm::ScoredPath& path) {
  const std::vector<std::string>& names = inference.states();
  std::string line;
  for (const hmm::State state : path.states)
    line.append(line.empty() ? "" : " ").append(names[state]);
  return line + '\n';
}

std::vector<hmm::ScoredPath> paths_of(const models::Inference& inference, Method method,
                                      const Execution& execution) {
  return method == Method::viterbi ? inference.viterbi(execution)
                                   : inference.posterior_paths(execution);
}

Question best_path(Method method) {
  return {.answer = [=](Answer& result) {
    for (auto number = result.numbers.begin();
         const hmm::ScoredPath& path : paths_of(result.inference, method, result.execution)) {
      result.text += path_line(result.inference, path);
      if (!std::isfinite(path.log_weight)) result.warnings.emplace_back(*number, impossible_path);
      ++number;
    }
  }};
}

Question ranked_paths(std::size_t count) {
  const auto header = [](const auto&, std::string_view unit) {
    return fmt::format("{}\trank\tlog-probability\tpath\n", unit);
  };
  const auto answer = [=](Answer& result) {
    for (auto number = result.numbers.begin();
         const auto& paths : result.inference.best_paths(count, result.execution)) {
      for (std::size_t rank = 0; const hmm::ScoredPath& path : paths)
        result.text += fmt::format("{}\t{}\t{}\t{}", *number, ++rank, path.log_weight,
                                   path_line(result.inference, path));
      ++number;
    }
  };
  return {header, answer};
}

/// The table of numbers itself, with a column of states.
void write_with_states(const ModelArguments& model, const DataArguments& data, Method method,
                       io::OutputFile& output, const Execution& execution) {
  const std::string format = io::format_named_by(model.output_path());
  const hmm_files::NumberTable table =
      data.open_numbers(model.of_numbers(), format == "xlsx" ? Copy::workbook : Copy::text);
  if (format == "tsv" && table.separator() != '\t')
    throw UsageError("the table keeps its own separator, which is no tab; name a .csv file");
  const auto inference = models::infer(model.of_numbers()->model, table.series());
  const std::vector<std::string>& names = inference->states();
  std::vector<std::string_view> states;
  for (const hmm::ScoredPath& path :
       blaming(table, [&] { return paths_of(*inference, method, execution); })) {
    if (!std::isfinite(path.log_weight)) execution.progress->warn(impossible_path);
    for (const hmm::State state : path.states) states.push_back(names[state]);
  }
  table.write_with_column("state", states, [&](std::string_view bytes) { output.write(bytes); });
}

void run_decode(cli::CommandLine& line) {
  Method method = Method::viterbi;
  std::size_t best = 0;
  ModelArguments model(line);
  line.add({option::choice("method", method,
                           {{"viterbi", Method::viterbi}, {"posterior", Method::posterior}},
                           "how to decode"),
            option::integer("best", "K", best, {1, max_best}, "list the K likeliest paths")
                .unless_zero()});
  DataArguments data(line);
  if (!line.parse()) return;
  if (best > 0 && method == Method::posterior)
    throw UsageError("--best ranks whole paths, so it cannot go with --method posterior");
  const bool wants_table =
      best == 0 && text::is_among(io::format_named_by(model.output_path()), "csv tsv xlsx");
  const auto write = [&](io::OutputFile& output) {
    if (wants_table && model.of_numbers() != nullptr)
      return write_with_states(model, data, method, output, line.execution());
    answer_all(model, data, best > 0 ? ranked_paths(best) : best_path(method), output,
               line.execution());
  };
  model.run(write, wants_table);
}

}  // namespace

const cli::Command decode_command{
    .name = "decode",
    .arguments = "--model M [SEQUENCES]",
    .summary = "Write the states behind each sequence",
    .details =
        "Writes a line of state names for each line. Labels (symbol/state) fix their steps'\n"
        "states. Viterbi gives the likeliest path. Posterior decoding gives the likeliest state\n"
        "of each step, and warns if they form an impossible path. --best writes a tab-separated\n"
        "table: line, rank, log-probability of the path and the symbols together, path.\n"
        "For a table of numbers, an output named .csv or .xlsx is that table with a column of\n"
        "states.",
    .example = "interlin-hmm decode --model weather.json days.txt",
    .run = run_decode};

}  // namespace interlin::hmm_commands
