#include "commands/data_options.hpp"

#include "interlin/text/strings.hpp"

namespace interlin::hmm_commands {

namespace {

std::vector<std::size_t> row_numbers(const std::string& list) {
  std::vector<std::size_t> numbers;
  for (const std::string& item : between_commas(list == "none" ? "" : list)) {
    numbers.push_back(text::number_in<std::size_t>(item).value_or(0));
    if (numbers.back() == 0)
      throw UsageError("--summary-rows takes rows' numbers from 1, or none; not '" + item + "'");
  }
  return numbers;
}

}  // namespace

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
  options.table(table_.choice);
  options.choice(
      {"decimal", "MARK", "in a table: the decimal mark, where 1,298 or 1.298 leaves doubt"},
      table_.decimal_mark, Names<char>{{"point", '.'}, {"comma", ','}});
  options.custom({"summary-rows", "ROWS",
                  "in a table: the rows of totals and the like, between commas, or none"},
                 [this](const std::string& rows) { table_.summary_rows = row_numbers(rows); });
  options.encoding(table_.encoding);
}

hmm_files::SequenceReader::Options DataOptions::for_symbols() const {
  if (table_.columns.empty() && table_.sequence_column.empty() && table_.choice.sheet.empty() &&
      !table_.choice.header && !table_.decimal_mark && !table_.summary_rows)
    return {table_.encoding, missing_};
  throw UsageError(
      "--columns, --sequence and the other options for a table are for numbers, whose model has an "
      "--emission");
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

}  // namespace interlin::hmm_commands
