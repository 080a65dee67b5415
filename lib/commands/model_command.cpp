#include "commands/model_command.hpp"

#include <exception>

#include <fmt/core.h>

#include "interlin/execution/parallel.hpp"

namespace interlin::hmm_commands {

void ModelCommand::declare(cli::Options& options) {
  options.input({"model,m", "FILE", "the model, in JSON"}, model_path_);
  options.require("model");
  options.output({"output,o", "FILE", "where to write (default: standard output)"}, output_path_);
}

void ModelCommand::run(const cli::Options& /*options*/, const Execution& execution) {
  io::OutputFile output(output_path_);
  const hmm_files::AnyModel model = hmm_files::load_model(model_path_);
  const auto* of_numbers = std::get_if<hmm_files::NumericFile>(&model);
  if (io::is_workbook(output_path_) && (of_numbers == nullptr || !writes_tables()))
    throw UsageError(output_path_ +
                     ": this result cannot be written as a workbook; name a .txt file");
  if (of_numbers != nullptr) {
    write_numeric(*of_numbers, output, execution);
  } else {
    write(std::get<discrete::Model>(model), output, execution);
  }
  output.commit();
}

void SequenceCommand::declare(cli::Options& options) {
  ModelCommand::declare(options);
  options.files(paths_, 0, 1);
  data_.declare(options);
}

void SequenceCommand::write_numeric(const hmm_files::NumericFile& file, io::OutputFile& output,
                                    const Execution& execution) {
  const hmm_files::NumberTable table(paths_.front(), data_.for_numbers(&file), *execution.progress,
                                     copy_wanted());
  try {
    output.write(answer_table(file.model, table, execution));
  } catch (const discrete::BadSequence& error) {
    table.fail(error);
  }
}

struct LineCommand::Batch {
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

  std::vector<std::size_t> lines;
  std::vector<discrete::Sequence> sequences;
  std::vector<Answer> answers;
  /// Held back until the lines before it are written, so that threads do not change the output.
  std::exception_ptr error;
  discrete::Workspace workspace;
};

void LineCommand::answer_all(const discrete::Model& model, const std::string& file,
                             Batch& batch) const {
  batch.answers.clear();
  for (const discrete::Sequence& sequence : batch.sequences) {
    const std::size_t line = batch.lines[batch.answers.size()];
    try {
      batch.answers.push_back(answer({model, sequence, line, batch.workspace}));
    } catch (const Error& error) {
      batch.error = std::make_exception_ptr(io::BadLine(file, line, error.what()));
      return;
    }
  }
}

void LineCommand::write(const discrete::Model& model, io::OutputFile& output,
                        const Execution& execution) {
  hmm_files::SequenceReader reader = open_sequences(model);
  const std::string file = reader.lines().name();
  bool failed = false;
  std::size_t count = 0;
  const auto fill = [&](Batch& batch) {
    if (failed) return false;
    batch.fill(reader);
    failed = batch.error != nullptr;
    return failed || !batch.sequences.empty();
  };
  const auto drain = [&](const Batch& batch) {
    for (std::size_t index = 0; const auto& [text, warning] : batch.answers) {
      const std::size_t line = batch.lines[index++];
      ++count;
      output.write(text);
      if (warning.empty()) continue;
      execution.progress->note(fmt::format("{}: line {}: {}", file, line, warning));
    }
    output.flush();
    if (batch.error) std::rethrow_exception(batch.error);
    execution.progress->advance(batch.answers.size());
  };

  output.write(header(model));
  execution.progress->begin("Sequences", 0);
  run_pipeline<Batch>(
      execution.threads, fill, [&](Batch& batch) { answer_all(model, file, batch); }, drain);
  execution.progress->note(fmt::format("{} sequence{}", count, count == 1 ? "" : "s"));
}

std::string columns(const std::vector<std::string>& names) {
  std::string text;
  for (const std::string& name : names) text.append("\t").append(name);
  return text;
}

}  // namespace interlin::hmm_commands
