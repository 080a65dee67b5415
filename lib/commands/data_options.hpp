#pragma once

#include <string>

#include "interlin/cli/options.hpp"
#include "interlin/hmm_files/model_json.hpp"
#include "interlin/hmm_files/number_table.hpp"
#include "interlin/hmm_files/sequence_reader.hpp"

namespace interlin::hmm_commands {

/// How to read a file of symbols, or a table of numbers. Each throws UsageError if an option of the
/// other was given.
class DataOptions {
 public:
  void declare(cli::Options& options);

  hmm_files::SequenceReader::Options for_symbols() const;
  /// A `model` names the columns that the options do not.
  hmm_files::TableOptions for_numbers(const hmm_files::NumericFile* model) const;

 private:
  std::string missing_;
  hmm_files::TableOptions table_;
};

/// The items of an option's value.
std::vector<std::string> between_commas(const std::string& list);

}  // namespace interlin::hmm_commands
