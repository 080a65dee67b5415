#include "tool/data_options.hpp"

#include "interlin/text/strings.hpp"

namespace interlin::tool {

std::vector<std::string> between_commas(const std::string& list) {
  std::vector<std::string> items;
  for (const std::string_view item : text::split(list, ',')) items.emplace_back(text::trim(item));
  return items;
}

void DataOptions::declare(cli::Options& options) {
  options.text({"missing", "SYMBOL", "the symbol that stands for a missing one, such as N"},
               missing_);
  options.custom(
      {"columns", "NAMES", "in a table: the columns to take, by heading or number, between commas"},
      [this](const std::string& names) { table_.columns = between_commas(names); });
  options.text({"sequence", "COLUMN", "in a table: the column of the sequences' ids"},
               table_.sequence_column);
  options.encoding(table_.encoding);
}

hmm_files::SequenceReader::Options DataOptions::for_symbols() const {
  if (table_.columns.empty() && table_.sequence_column.empty()) return {table_.encoding, missing_};
  throw UsageError(
      "--columns and --sequence are for a table of numbers, whose model has an --emission");
}

hmm_files::TableOptions DataOptions::for_numbers(const hmm_files::NumericFile* model) const {
  if (!missing_.empty())
    throw UsageError("--missing is for symbols; in a table, leave the cell empty");
  hmm_files::TableOptions options = table_;
  if (model == nullptr) return options;
  options.model_columns = model->model.parameters().columns;
  if (!model->sequence_column.empty()) options.usual_sequence_column = model->sequence_column;
  return options;
}

}  // namespace interlin::tool
