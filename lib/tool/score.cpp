// The commands about how likely symbols are: score, next and evaluate.

#include <fmt/core.h>

#include "interlin/discrete/number_text.hpp"
#include "tool/commands.hpp"
#include "tool/model_command.hpp"

namespace interlin::tool {
namespace {

using discrete::number_text;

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
};

class Next : public LineCommand {
  cli::CommandHelp help() const override {
    return {
        "next", "--model M [SEQUENCES]", "Write the distribution of the symbol after each sequence",
        "Writes a tab-separated table with a column for each symbol, and after the header a row\n"
        "for each line. A blank line gives the distribution of the first symbol.",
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
    discrete::SequenceReader reader = open_sequences(model);
    try {
      const discrete::Fit fit = evaluate(model, reader.read_all(), execution);
      output.write(
          fmt::format("log-likelihood\t{}\nparameters\t{}\nsymbols\t{}\nAIC\t{}\nBIC\t{}\n",
                      fit.log_likelihood, fit.parameters, fit.observations, fit.aic(), fit.bic()));
    } catch (const discrete::BadSequence& error) {
      reader.fail(error);
    }
  }
};

}  // namespace

std::shared_ptr<cli::Command> score_command() { return std::make_shared<Score>(); }
std::shared_ptr<cli::Command> next_command() { return std::make_shared<Next>(); }
std::shared_ptr<cli::Command> evaluate_command() { return std::make_shared<Evaluate>(); }

}  // namespace interlin::tool
