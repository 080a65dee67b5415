#include <fmt/format.h>

#include "commands/answers.hpp"
#include "commands/commands.hpp"
#include "interlin/discrete/number_text.hpp"

namespace interlin::hmm_commands {
namespace {

/// Writes the rows of one sequence's tables.
struct TableRows {
  const std::vector<std::string>& states;
  discrete::Kind kind;
  std::string_view wanted;
  std::size_t number;
  std::string& text;

  template <class Cell>
  void add(std::string_view name, const std::vector<Cell>& cells) const {
    if (wanted != "all" && wanted != name) return;
    const std::size_t width = states.size();
    const bool of_arcs = name == "xi";
    for (std::size_t row = 0; row < cells.size() / width; ++row) {
      text += fmt::format("{}\t{}\t{}\t{}", number, name,
                          step_number(kind, of_arcs ? row / width : row),
                          of_arcs ? states[row % width] : "-");
      for (const Cell cell : std::span(cells).subspan(row * width, width))
        text += '\t' + shown(cell);
      text += '\n';
    }
  }

  static std::string shown(hmm::Wide value) { return discrete::number_text(value); }
  std::string shown(discrete::State state) const {
    return state == discrete::unlabelled ? "-" : states[state];
  }
};

void run_tables(cli::CommandLine& line) {
  std::string_view wanted = "all";
  Names<std::string_view> choices;
  for (const char* name : {"all", "alpha", "beta", "gamma", "xi", "delta", "psi"})
    choices.emplace_back(name, name);
  ModelArguments model(line);
  line.add({option::choice("table", wanted, choices, "the table to write")});
  DataArguments data(line);
  if (!line.parse()) return;
  const auto header = [](const models::Inference& inference, std::string_view unit) {
    return fmt::format("{}\ttable\tstep\tfrom{}\n", unit, columns(inference.states()));
  };
  const auto answer = [&](Answer& result) {
    const discrete::Kind kind =
        model.of_symbols() != nullptr ? model.of_symbols()->kind() : discrete::Kind::state_emission;
    for (auto number = result.numbers.begin();
         const discrete::Tables& all : result.inference.tables(result.execution)) {
      const TableRows rows{result.inference.states(), kind, wanted, *number++, result.text};
      rows.add("alpha", all.alpha);
      rows.add("beta", all.beta);
      rows.add("gamma", all.gamma);
      rows.add("xi", all.xi);
      rows.add("delta", all.delta);
      rows.add("psi", all.psi);
    }
  };
  model.run([&](io::OutputFile& output) {
    if (model.of_numbers() != nullptr && wanted != "all" && wanted != "gamma")
      throw UsageError("a model of numbers has only the table gamma");
    answer_all(model, data, {header, answer}, output, line.execution());
  });
}

}  // namespace

const cli::Command tables_command{
    .name = "tables",
    .arguments = "--model M [SEQUENCES]",
    .summary = "Write alpha, beta, gamma, xi, delta and psi for each sequence",
    .details =
        "Writes one tab-separated table: line, table, step, from, and a column for each state.\n"
        "Values are the textbook's, unscaled. Steps count symbols from 1; a model that emits on\n"
        "arcs starts at step 0. Only xi uses 'from': it leads from that state at this step to the\n"
        "column's state at the next. A model of numbers has gamma alone.",
    .example = "interlin-hmm tables --model weather.json --table gamma days.txt",
    .run = run_tables};

}  // namespace interlin::hmm_commands
