// The commands about how likely sequences are: score, next and evaluate.

#include <fmt/format.h>

#include "commands/answers.hpp"
#include "commands/commands.hpp"
#include "interlin/discrete/number_text.hpp"

namespace interlin::hmm_commands {
namespace {

/// `width` numbers on each line.
std::string rows_of(const std::vector<double>& numbers, std::size_t width) {
  std::string text;
  for (std::size_t count = 0; const double number : numbers)
    text += discrete::number_text(number) + (++count % width == 0 ? '\n' : '\t');
  return text;
}

void ask(cli::CommandLine& line, const Question& question) {
  ModelArguments model(line);
  DataArguments data(line);
  if (!line.parse()) return;
  model.run(
      [&](io::OutputFile& output) { answer_all(model, data, question, output, line.execution()); });
}

void run_score(cli::CommandLine& line) {
  ask(line, {.answer = [](Answer& result) {
        result.text += rows_of(result.inference.log_likelihoods(result.execution), 1);
      }});
}

void run_next(cli::CommandLine& line) {
  const auto header = [](const models::Inference& inference, auto) {
    return columns(inference.outcomes()).substr(1) + '\n';
  };
  const auto answer = [](Answer& result) {
    result.text += rows_of(result.inference.predict_next(result.execution),
                           result.inference.outcomes().size());
  };
  ask(line, {header, answer});
}

void run_evaluate(cli::CommandLine& line) {
  ModelArguments model(line);
  DataArguments data(line);
  if (!line.parse()) return;
  model.run([&](io::OutputFile& output) {
    const auto report = [&](const auto& file, const auto& inference, std::string_view unit) {
      const hmm::Fit fit = blaming(file, [&] { return inference->evaluate(line.execution()); });
      output.write(fmt::format("log-likelihood\t{}\nparameters\t{}\n{}\t{}\nAIC\t{}\nBIC\t{}\n",
                               fit.log_likelihood, fit.parameters, unit, fit.observations,
                               fit.aic(), fit.bic()));
    };
    if (const discrete::Model* symbols = model.of_symbols()) {
      hmm_files::SequenceReader reader = data.open_symbols(symbols->parameters());
      report(reader, models::infer(*symbols, reader.read_all()), "symbols");
    } else {
      const hmm_files::NumberTable table = data.open_numbers(model.of_numbers());
      report(table, models::infer(model.of_numbers()->model, table.series()), "rows");
    }
  });
}

}  // namespace

const cli::Command score_command{
    .name = "score",
    .arguments = "--model M [SEQUENCES]",
    .summary = "Write the log-likelihood of each sequence",
    .details =
        "A sequence is a line of symbols between spaces. The result is a natural logarithm, or\n"
        "-inf if the sequence is impossible. With labels (symbol/state) it is that of the symbols\n"
        "and those states together.",
    .example = "interlin-hmm score --model weather.json days.txt",
    .run = run_score};

const cli::Command next_command{
    .name = "next",
    .arguments = "--model M [SEQUENCES]",
    .summary = "Write the distribution of the symbol after each sequence",
    .details =
        "Writes a tab-separated table with a column for each symbol, and after the header a row\n"
        "for each line. A blank line gives the distribution of the first symbol. For a model of\n"
        "numbers, the columns are the states of the next step.",
    .example = "interlin-hmm next --model weather.json days.txt",
    .run = run_next};

const cli::Command evaluate_command{
    .name = "evaluate",
    .arguments = "--model M [SEQUENCES]",
    .summary = "Write the log-likelihood, AIC and BIC of all sequences",
    .details =
        "To choose the number of states, train a model with each and keep the lowest AIC or BIC.\n"
        "Every entry that the model's shape leaves free counts as a parameter, even if it is 0.",
    .example = "interlin-hmm evaluate --model weather.json days.txt",
    .run = run_evaluate};

}  // namespace interlin::hmm_commands
