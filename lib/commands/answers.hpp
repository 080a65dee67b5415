#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "commands/arguments.hpp"

namespace interlin::hmm_commands {

/// Some sequences, and what to write about them.
struct Answer {
  const models::Inference& inference;
  /// Their lines in a file of symbols, or their positions in a table.
  std::span<const std::size_t> numbers;
  const Execution& execution;

  std::string text = {};
  /// For standard error, each with its sequence's number.
  std::vector<std::pair<std::size_t, std::string>> warnings = {};
};

struct Question {
  /// Its second argument is what the `numbers` count: "line" or "sequence".
  std::function<std::string(const models::Inference&, std::string_view)> header = nullptr;
  std::function<void(Answer&)> answer;
};

/// Answers a table at once, and symbols batch by batch: in parallel, in order, and as the lines of
/// a pipe come.
void answer_all(const ModelArguments& model, const DataArguments& data, const Question& question,
                io::OutputFile& output, const Execution& execution);

}  // namespace interlin::hmm_commands
