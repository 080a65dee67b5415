// The commands about how likely symbols are: score, next and evaluate.

#include <fmt/core.h>

#include "commands/commands.hpp"
#include "commands/model_command.hpp"
#include "interlin/discrete/number_text.hpp"

namespace interlin::hmm_commands {
namespace {

using discrete::number_text;

std::string fit_text(const discrete::Fit& fit, std::string_view observations) {
  return fmt::format("log-likelihood\t{}\nparameters\t{}\n{}\t{}\nAIC\t{}\nBIC\t{}\n",
                     fit.log_likelihood, fit.parameters, observations, fit.observations, fit.aic(),
                     fit.bic());
}

class Score : public LineCommand {
  cli::CommandHelp help() const override {
    return {
        "score", "--model M [SEQUENCES]", "Write the log-likelihood of each sequence",
        "A sequence is a line of symbols between spaces. The result is a natural logarithm, or\n"
        "-inf if the sequence is impossible. With labels (symbol/state) it is that of the symbols\n"
        "and those states together.",
        "interlin-hmm score --model weather.json days.txt"};
  }

  Answer answer(const Question& question) const override {
    return {number_text(log_likelihood(question.model, question.sequence, question.workspace)) +
            '\n'};
  }

  std::string answer_table(const numeric::Model& model, const hmm_files::NumberTable& table,
                           const Execution& execution) const override {
    std::string text;
    for (const double each : log_likelihoods(model, table.series(), execution))
      text += number_text(each) + '\n';
    return text;
  }
};

class Next : public LineCommand {
  cli::CommandHelp help() const override {
    return {
        "next", "--model M [SEQUENCES]", "Write the distribution of the symbol after each sequence",
        "Writes a tab-separated table with a column for each symbol, and after the header a row\n"
        "for each line. A blank line gives the distribution of the first symbol. For a model of\n"
        "numbers, the columns are the states of the next step.",
        "interlin-hmm next --model weather.json days.txt"};
  }

  std::string header(const discrete::Model& model) const override {
    return columns(model.parameters().symbols).substr(1) + '\n';
  }

  Answer answer(const Question& question) const override {
    std::string row;
    for (const double value : next_symbol(question.model, question.sequence, question.workspace)) {
      row += number_text(value) + '\t';
    }
    row.back() = '\n';
    return {row};
  }

  std::string answer_table(const numeric::Model& model, const hmm_files::NumberTable& table,
                           const Execution& execution) const override {
    const std::vector<double> next = next_states(model, table.series(), execution);
    std::string text = columns(model.parameters().states).substr(1) + '\n';
    for (std::size_t index = 1; index <= next.size(); ++index)
      text += number_text(next[index - 1]) + (index % model.states() == 0 ? '\n' : '\t');
    return text;
  }
};

class Evaluate : public SequenceCommand {
  cli::CommandHelp help() const override {
    return {
        "evaluate", "--model M [SEQUENCES]",
        "Write the log-likelihood, AIC and BIC of all sequences",
        "To choose the number of states, train a model with each and keep the lowest AIC or BIC.\n"
        "Every entry that the model's shape leaves free counts as a parameter, even if it is 0.",
        "interlin-hmm evaluate --model weather.json days.txt"};
  }

  void write(const discrete::Model& model, io::OutputFile& output,
             const Execution& execution) override {
    hmm_files::SequenceReader reader = open_sequences(model);
    try {
      output.write(fit_text(evaluate(model, reader.read_all(), execution), "symbols"));
    } catch (const discrete::BadSequence& error) {
      reader.fail(error);
    }
  }

  std::string answer_table(const numeric::Model& model, const hmm_files::NumberTable& table,
                           const Execution& execution) const override {
    return fit_text(evaluate(model, table.series(), execution), "rows");
  }
};

}  // namespace

std::shared_ptr<cli::Command> score_command() { return std::make_shared<Score>(); }
std::shared_ptr<cli::Command> next_command() { return std::make_shared<Next>(); }
std::shared_ptr<cli::Command> evaluate_command() { return std::make_shared<Evaluate>(); }

}  // namespace interlin::hmm_commands
