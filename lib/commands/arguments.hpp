#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "interlin/cli/command_line.hpp"
#include "interlin/hmm_files/model_json.hpp"
#include "interlin/hmm_files/number_table.hpp"
#include "interlin/hmm_files/sequence_reader.hpp"
#include "interlin/io/output_file.hpp"
#include "interlin/models/inference.hpp"

namespace interlin::hmm_commands {

/// A file of symbols, or a table of numbers. Opening it as one throws UsageError if an option of
/// the other was given.
class DataArguments {
 public:
  explicit DataArguments(cli::CommandLine& line, std::size_t least_files = 0);

  /// `model` is a model's parameters, whose names it must keep to, or the kind of a model to come.
  template <class Model>
  hmm_files::SequenceReader open_symbols(const Model& model) const {
    require_no_table();
    return {paths_.front(), {table_.encoding, missing_}, model};
  }
  /// A `model` names the columns that the options do not.
  hmm_files::NumberTable open_numbers(const hmm_files::NumericFile* model,
                                      hmm_files::NumberTable::Copy copy = {}) const;

 private:
  void require_no_table() const;

  const cli::CommandLine& line_;
  std::vector<std::string> paths_{"-"};
  std::string missing_;
  hmm_files::TableOptions table_;
};

/// `--model`, and the `-o` of what is made with it.
class ModelArguments {
 public:
  explicit ModelArguments(cli::CommandLine& line);

  /// Opens the output, loads the model, calls `write`, and commits. If it `makes_table`, the output
  /// for a model of numbers may be a workbook.
  void run(const std::function<void(io::OutputFile&)>& write, bool makes_table = false);

  const std::string& output_path() const { return output_path_; }
  // While it runs, one of these is not null.
  const discrete::Model* of_symbols() const {
    return model_ ? std::get_if<discrete::Model>(&*model_) : nullptr;
  }
  const hmm_files::NumericFile* of_numbers() const {
    return model_ ? std::get_if<hmm_files::NumericFile>(&*model_) : nullptr;
  }

 private:
  std::string model_path_;
  std::string output_path_ = "-";
  std::optional<hmm_files::AnyModel> model_;
};

/// Returns `work()`, and tells a bad sequence by its place in the file of `data`.
template <class Data, class Work>
auto blaming(const Data& data, Work work) {
  try {
    return work();
  } catch (const discrete::BadSequence& error) {
    data.fail(error);
  }
}

/// Each name after a tab.
std::string columns(const std::vector<std::string>& names);

}  // namespace interlin::hmm_commands
