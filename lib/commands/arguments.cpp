#include "commands/arguments.hpp"

namespace interlin::hmm_commands {

DataArguments::DataArguments(cli::CommandLine& line, std::size_t least_files) : line_(line) {
  line.files(paths_, least_files, 1);
  line.add(OptionTable{option::text("missing", "SYMBOL", missing_,
                                    "the symbol that stands for a missing one, such as N")} +
           table_of(table_));
}

void DataArguments::require_no_table() const {
  hmm_files::TableOptions unused;
  for (const Option& row : without(table_of(unused), {"encoding"})) {
    if (line_.given(cli::flag_of(row)))
      throw UsageError(setting(row.name) +
                       " is for a table of numbers, whose model has an --emission");
  }
}

hmm_files::NumberTable DataArguments::open_numbers(const hmm_files::NumericFile* model,
                                                   hmm_files::NumberTable::Copy copy) const {
  if (!missing_.empty())
    throw UsageError("--missing is for symbols; in a table, leave the cell empty");
  hmm_files::TableOptions options = table_;
  if (model != nullptr) {
    options.model_columns = model->model.parameters().columns;
    if (!model->sequence_column.empty()) options.usual_sequence_column = model->sequence_column;
  }
  return {paths_.front(), options, *line_.execution().progress, copy};
}

ModelArguments::ModelArguments(cli::CommandLine& line) {
  line.add({option::input("model", model_path_, "the model, in JSON").with_flag("model,m"),
            option::main_output(output_path_, "the result")});
  line.require("model");
}

void ModelArguments::run(const std::function<void(io::OutputFile&)>& write, bool makes_table) {
  io::OutputFile output(output_path_);
  model_ = hmm_files::load_model(model_path_);
  if (io::is_workbook(output_path_) && (of_numbers() == nullptr || !makes_table))
    throw UsageError(output_path_ +
                     ": this result cannot be written as a workbook; name a .txt file");
  write(output);
  output.commit();
}

std::string columns(const std::vector<std::string>& names) {
  std::string text;
  for (const std::string& name : names) text.append("\t").append(name);
  return text;
}

}  // namespace interlin::hmm_commands
