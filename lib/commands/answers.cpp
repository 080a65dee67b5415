#include "commands/answers.hpp"

#include <exception>
#include <numeric>

#include <fmt/format.h>

#include "interlin/execution/parallel.hpp"

namespace interlin::hmm_commands {
namespace {

struct LineBatch {
  /// Reads enough to be worth a thread's while, or what a pipe has for now.
  void fill(hmm_files::SequenceReader& reader) {
    constexpr std::size_t enough_steps = 4096;
    lines.clear();
    sequences.clear();
    try {
      discrete::Sequence sequence;
      for (std::size_t steps = 0; steps < enough_steps && reader.next(sequence);) {
        steps += sequences.emplace_back(sequence).symbols.size() + 1;
        lines.push_back(reader.first_line());
        if (reader.lines().would_block()) break;
      }
    } catch (const Error&) {
      error = std::current_exception();
    }
  }

  /// Stops before the first sequence that fails.
  void answer(const discrete::Model& model, const Question& question, const std::string& file) {
    try {
      const auto inference = models::infer(model, sequences, &workspace);
      const Execution alone{.threads = 1};
      Answer result{*inference, lines, alone};
      question.answer(result);
      text = std::move(result.text);
      warnings = std::move(result.warnings);
    } catch (const discrete::BadSequence& bad) {
      error = std::make_exception_ptr(io::BadLine(file, lines[bad.index()], bad.problem()));
      sequences.resize(bad.index());
      answer(model, question, file);
    }
  }

  std::vector<std::size_t> lines;
  std::vector<discrete::Sequence> sequences;
  std::string text;
  decltype(Answer::warnings) warnings;
  /// Held back until the lines before it are written, so that threads do not change the output.
  std::exception_ptr error;
  discrete::Workspace workspace;
};

void answer_lines(const discrete::Model& model, hmm_files::SequenceReader reader,
                  const Question& question, io::OutputFile& output, const Execution& execution) {
  const std::string file = reader.lines().name();
  bool failed = false;
  std::size_t count = 0;
  const auto fill = [&](LineBatch& batch) {
    if (failed) return false;
    batch.fill(reader);
    failed = batch.error != nullptr;
    return failed || !batch.sequences.empty();
  };
  const auto drain = [&](const LineBatch& batch) {
    output.write(batch.text);
    output.flush();
    for (const auto& [line, warning] : batch.warnings)
      execution.progress->warn(fmt::format("{}: line {}: {}", file, line, warning));
    if (batch.error) std::rethrow_exception(batch.error);
    count += batch.sequences.size();
    execution.progress->advance(batch.sequences.size());
  };
  if (question.header) output.write(question.header(*models::infer(model, {}), "line"));
  execution.progress->begin("Sequences", 0);
  run_pipeline<LineBatch>(
      execution.threads, fill, [&](LineBatch& batch) { batch.answer(model, question, file); },
      drain);
  execution.progress->note(fmt::format("{} sequence{}", count, count == 1 ? "" : "s"));
}

}  // namespace

void answer_all(const ModelArguments& model, const DataArguments& data, const Question& question,
                io::OutputFile& output, const Execution& execution) {
  if (const discrete::Model* symbols = model.of_symbols())
    return answer_lines(*symbols, data.open_symbols(symbols->parameters()), question, output,
                        execution);
  const hmm_files::NumberTable table = data.open_numbers(model.of_numbers());
  const auto inference = models::infer(model.of_numbers()->model, table.series());
  std::vector<std::size_t> numbers(table.series().sequence_lengths().size());
  std::iota(numbers.begin(), numbers.end(), 1);
  Answer result{*inference, numbers, execution,
                question.header ? question.header(*inference, "sequence") : ""};
  blaming(table, [&] { question.answer(result); });
  for (const auto& [number, warning] : result.warnings) execution.progress->warn(warning);
  output.write(result.text);
}

}  // namespace interlin::hmm_commands
