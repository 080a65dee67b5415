#include "tool/model_command.hpp"

#include <exception>

#include <fmt/core.h>

#include "interlin/discrete/files/model_json.hpp"
#include "interlin/run/parallel.hpp"

namespace interlin::tool {

void ModelCommand::declare(cli::Options& options) {
  options.input({"model,m", "FILE", "the model, in JSON"}, model_path_);
  options.require("model");
  options.output({"output,o", "FILE", "where to write (default: standard output)"}, output_path_);
}

void ModelCommand::run(const cli::Options& /*options*/, const Execution& execution) {
  io::OutputFile output(output_path_);
  write(discrete::load_model(model_path_), output, execution);
  output.commit();
}

void SequenceCommand::declare(cli::Options& options) {
  ModelCommand::declare(options);
  options.files(paths_, 0, 1);
  options.encoding(encoding_);
}

struct LineCommand::Batch {
  /// Reads enough to be worth a thread's while, or what a pipe has for now.
  void fill(discrete::SequenceReader& reader) {
    constexpr std::size_t enough_steps = 4096;
    first_line = reader.lines().line_number() + 1;
    sequences.clear();
    try {
      discrete::Sequence sequence;
      for (std::size_t steps = 0; steps < enough_steps && reader.next(sequence);) {
        steps += sequences.emplace_back(sequence).symbols.size() + 1;
        if (reader.lines().would_block()) break;
      }
    } catch (const Error&) {
      error = std::current_exception();
    }
  }

  std::size_t first_line = 0;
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
    const std::size_t line = batch.first_line + batch.answers.size();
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
  discrete::SequenceReader reader = open_sequences(model);
  const std::string file = reader.lines().name();
  bool failed = false;
  std::size_t line = 0;
  const auto fill = [&](Batch& batch) {
    if (failed) return false;
    batch.fill(reader);
    failed = batch.error != nullptr;
    return failed || !batch.sequences.empty();
  };
  const auto drain = [&](const Batch& batch) {
    for (const auto& [text, warning] : batch.answers) {
      ++line;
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
  execution.progress->note(fmt::format("{} sequence{}", line, line == 1 ? "" : "s"));
}

std::string columns(const std::vector<std::string>& names) {
  std::string text;
  for (const std::string& name : names) text.append("\t").append(name);
  return text;
}

}  // namespace interlin::tool
