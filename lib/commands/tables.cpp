#include "interlin/discrete/tables.hpp"

#include <span>
#include <string_view>

#include <fmt/core.h>

#include "commands/commands.hpp"
#include "commands/model_command.hpp"
#include "interlin/discrete/number_text.hpp"

namespace interlin::hmm_commands {
namespace {

class Tables : public LineCommand {
  cli::CommandHelp help() const override {
    return {
        "tables", "--model M [SEQUENCES]",
        "Write alpha, beta, gamma, xi, delta and psi for each sequence",
        "Writes one tab-separated table: line, table, step, from, and a column for each state.\n"
        "Values are the textbook's, unscaled. Steps count symbols from 1; a model that emits on\n"
        "arcs starts at step 0. Only xi uses 'from': it leads from that state at this step to the\n"
        "column's state at the next. A model of numbers has gamma alone.",
        "interlin-hmm tables --model weather.json --table gamma days.txt"};
  }

  void declare(cli::Options& options) override {
    LineCommand::declare(options);
    Names<std::string_view> choices;
    for (const char* name : {"all", "alpha", "beta", "gamma", "xi", "delta", "psi"}) {
      choices.emplace_back(name, name);
    }
    options.choice({"table", "NAME", "the table to write"}, wanted_, choices);
  }

  std::string header(const discrete::Model& model) const override {
    return "line\ttable\tstep\tfrom" + columns(model.parameters().states) + '\n';
  }

  Answer answer(const Question& question) const override {
    const discrete::Tables all = tables(question.model, question.sequence, question.workspace);
    return {rows(question, "alpha", all.alpha) + rows(question, "beta", all.beta) +
            rows(question, "gamma", all.gamma) + rows(question, "xi", all.xi) +
            rows(question, "delta", all.delta) + rows(question, "psi", all.psi)};
  }

  std::string answer_table(const numeric::Model& model, const hmm_files::NumberTable& table,
                           const Execution& execution) const override {
    if (wanted_ != "all" && wanted_ != "gamma")
      throw UsageError("a model of numbers has only the table gamma");
    const std::vector<double> gamma = posteriors(model, table.series(), execution);
    std::string text = "sequence\ttable\tstep\tfrom" + columns(model.parameters().states) + '\n';
    auto cell = gamma.begin();
    for (std::size_t sequence = 0; sequence < table.series().lengths.size(); ++sequence) {
      for (std::size_t step = 1; step <= table.series().lengths[sequence]; ++step) {
        text += fmt::format("{}\tgamma\t{}\t-", sequence + 1, step);
        for (std::size_t state = 0; state < model.states(); ++state)
          text += '\t' + discrete::number_text(*cell++);
        text += '\n';
      }
    }
    return text;
  }

  template <class Cell>
  std::string rows(const Question& question, std::string_view name,
                   const std::vector<Cell>& cells) const {
    if (wanted_ != "all" && wanted_ != name) return {};
    const discrete::Parameters& model = question.model.parameters();
    const std::size_t width = model.states.size();
    const bool of_arcs = name == "xi";
    std::string text;
    for (std::size_t row = 0; row < cells.size() / width; ++row) {
      text += fmt::format("{}\t{}\t{}\t{}", question.line, name,
                          step_number(model.kind, of_arcs ? row / width : row),
                          of_arcs ? model.states[row % width] : "-");
      for (const Cell cell : std::span(cells).subspan(row * width, width)) {
        text += '\t' + cell_text(model, cell);
      }
      text += '\n';
    }
    return text;
  }

  static std::string cell_text(const discrete::Parameters& /*model*/, hmm::Wide number) {
    return discrete::number_text(number);
  }
  static std::string cell_text(const discrete::Parameters& model, discrete::State state) {
    return state == discrete::unlabelled ? "-" : model.states[state];
  }

  std::string_view wanted_ = "all";
};

}  // namespace

std::shared_ptr<cli::Command> tables_command() { return std::make_shared<Tables>(); }

}  // namespace interlin::hmm_commands
