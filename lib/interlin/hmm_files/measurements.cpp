#include "interlin/hmm_files/measurements.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "interlin/hmm_files/number_cells.hpp"
#include "interlin/hmm_files/number_columns.hpp"
#include "interlin/hmm_files/summary_rows.hpp"
#include "interlin/io/line_reader.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::hmm_files {
namespace {

/// What only the whole table can tell is settled at its end: the marks between thousands, the rows
/// of totals, and the columns that are clocks.
class MeasurementReader {
 public:
  MeasurementReader(io::TableReader& table, const TableOptions& options, Progress& progress)
      : table_(table), options_(options), progress_(progress) {
    find_header_of_numbers(table, options.choice.header.has_value());
    for (const std::string& line : table.notes()) progress.note(line);
    found_.sequence_column = options.sequence_column.empty()
                                 ? table.column_named(options.usual_sequence_column)
                                 : column_named(options.sequence_column);
    choose_columns();
  }

  void add(const io::Row& row) {
    const std::size_t index = rows_.size();
    rows_.push_back({row.line, kind_of(row), !row.cells.empty()});
    const bool is_step = rows_.back().kind == Kind::step;
    if (is_step) table_.require_fit(row, "with decimal commas, put semicolons between the cells");
    if (rows_.back().kind == Kind::remark) note_passed_over(index, io::excerpt_of(row));
    for (Column& column : columns_)
      add_cell(column, is_step ? read_cell(row, column.number) : NumberCell{NAN}, row);
    if (found_.sequence_column) ids_.push_back(is_step ? row.trimmed(*found_.sequence_column) : "");
    if (!is_step) return;
    labelled_.push_back(label_of(row, index));
    has_text_.resize(std::max(has_text_.size(), row.cells.size()));
    for (std::size_t column = 0; column < row.cells.size(); ++column)
      has_text_[column] = has_text_[column] || !row.trimmed(column).empty();
  }

  Measurements finish() && {
    settle_marks();
    drop_summaries();
    if (!is_chosen_)
      std::erase_if(columns_, [&](const Column& column) { return !is_measurement(column); });
    check_columns();
    take_steps();
    return std::move(found_);
  }

 private:
  enum class Kind { leading, blank, remark, summary, step };
  struct RowInfo {
    std::size_t line;
    Kind kind;
    bool has_cells;
  };
  struct Column {
    std::size_t number;
    NumberColumn cells = {};
    char32_t sign = 0;
    /// The first few cells that are no numbers, by their row.
    std::map<std::size_t, std::string> texts = {};
    bool is_in_doubt = false;
  };

  std::string place_of(std::size_t index) const {
    return io::Row{{}, index + 1, rows_[index].line}.place();
  }
  std::string heading_of(const Column& column) const {
    const std::string_view heading = table_.header().trimmed(column.number);
    return heading.empty() ? std::to_string(column.number + 1) : std::string(heading);
  }

  [[noreturn]] void fail(std::string_view problem) const {
    table_.fail_with_columns(fmt::format("{}; choose by heading or number with {} and {}", problem,
                                         setting("columns"), setting("sequence")));
  }

  std::size_t column_named(const std::string& name) const {
    if (const auto column = table_.column_named(name)) return *column;
    fail(fmt::format("has no column '{}'", name));
  }

  void choose_columns() {
    const std::vector<std::string>& known = options_.model_columns;
    const auto is_headed = [&](const std::string& name) {
      return table_.column_headed(name).has_value();
    };
    const bool goes_by_name =
        !known.empty() && (std::ranges::all_of(known, is_headed) ||
                           (table_.has_header() && !read_cell(known.front())));
    for (const std::string& name :
         options_.columns.empty() && goes_by_name ? known : options_.columns)
      columns_.push_back({column_named(name)});
    is_chosen_ = !columns_.empty();
    for (std::size_t column = 0; column < table_.width(); ++column) {
      const auto [numbers, texts, dates] = contents_of(table_, column);
      has_words_.push_back(texts == 0 ? numbers == 0 : 2 * (numbers + dates) < numbers + texts);
      const bool is_headed_only = texts == 0 && !table_.header().trimmed(column).empty();
      if (!is_chosen_ && column != found_.sequence_column && (numbers > texts || is_headed_only))
        columns_.push_back({column});
    }
  }

  Kind kind_of(const io::Row& row) const {
    if (row.role != io::Row::Role::data) return Kind::leading;
    if (row.width() == 0)
      return table_.has_header() && row.number < table_.header().number ? Kind::leading
                                                                        : Kind::blank;
    const bool stands_alone = row.cells.size() == 1 && table_.width() > 1 && !read_cell(row, 0);
    // A workbook has no empty cells after a date or a name whose values are missing.
    const bool may_be_step =
        row.line == 0 && (has_words_[0] || text::is_digit(text::first_character(row.trimmed(0))));
    return stands_alone && !may_be_step ? Kind::remark : Kind::step;
  }

  void add_cell(Column& column, std::optional<NumberCell> cell, const io::Row& row) {
    constexpr std::size_t most_texts = 10'000;
    if (cell && column.sign == 0) column.sign = cell->sign;
    if (cell && cell->sign != 0 && cell->sign != column.sign) cell.reset();
    if (!cell && column.texts.size() == most_texts) require_numbers(column);
    if (!cell) column.texts[rows_.size() - 1] = text::excerpt(row.trimmed(column.number));
    column.cells.add(cell.value_or(NumberCell{NAN}));
  }

  LabelledRow label_of(const io::Row& row, std::size_t index) {
    std::size_t column = 0;
    while (row.trimmed(column).empty()) ++column;
    const std::string_view first = row.trimmed(column);
    const bool is_word = text::is_letter(text::first_character(first)) ||
                         text::is_letter(text::last_character(first));
    const bool is_among_words =
        column >= has_words_.size() || has_words_[column] || column == found_.sequence_column;
    const bool is_quantile =
        first.ends_with('%') &&
        (is_among_words || std::ranges::count(columns_, column, &Column::number) == 0);
    if (!is_quantile && (!is_word || read_cell(first))) return {index};
    return {index, labels_.add(first),
            !is_among_words && text::is_letter(text::first_character(first))};
  }

  void note_passed_over(std::size_t index, std::string_view label) const {
    progress_.note(fmt::format("{}: {} is no measurement, and is passed over: {}", table_.name(),
                               place_of(index), label));
  }

  /// A column's own cells tell best, and then the other columns'. Without either, a point is
  /// decimal, unless semicolons or the column's whole numbers speak against that.
  void settle_marks() {
    std::string shown;
    for (const Column& column : columns_) shown += column.cells.decimal_marks();
    for (Column& column : columns_) {
      NumberColumn& cells = column.cells;
      std::string marks =
          options_.decimal_mark ? std::string(1, *options_.decimal_mark) : cells.decimal_marks();
      if (marks.empty() && cells.has_doubts()) {
        marks = shown.empty() ? "." : shown;
        const bool reads_thousands = (cells.has_doubtful(',') && marks.find(',') == marks.npos) ||
                                     (cells.has_doubtful('.') && marks.find('.') == marks.npos);
        const bool has_no_sign = shown.empty() && table_.separator() != ',' &&
                                 (table_.separator() == ';' || cells.suggests_thousands());
        column.is_in_doubt =
            has_no_sign || (reads_thousands && (shown.empty() || !cells.suggests_thousands()));
        assumes_points_ = assumes_points_ || (shown.empty() && table_.separator() == '\t');
      }
      cells.settle(marks);
    }
  }

  void drop_summaries() {
    std::vector<std::span<const double>> values(columns_.size());
    std::ranges::transform(columns_, values.begin(),
                           [](const Column& column) { return std::span(column.cells.values); });
    SummaryRows summaries =
        options_.summary_rows ? SummaryRows() : find_summary_rows(labelled_, labels_, values);
    for (const std::size_t number : options_.summary_rows.value_or(std::vector<std::size_t>())) {
      if (number == 0 || number > rows_.size() || rows_[number - 1].kind != Kind::step)
        throw Error(fmt::format("{}: row {} holds no data; check {}", table_.name(), number,
                                setting("summary_rows")));
      summaries.sure.push_back(number - 1);
    }
    const auto label_at = [&](std::size_t index) {
      const text::WordId label =
          std::ranges::lower_bound(labelled_, index, {}, &LabelledRow::index)->label;
      return label == text::no_word ? "a row of numbers" : text::excerpt(labels_[label]);
    };
    std::ranges::sort(summaries.sure);
    if (!summaries.doubtful.empty()) {
      std::vector<std::size_t> numbers = summaries.sure;
      numbers.insert(numbers.end(), summaries.doubtful.begin(), summaries.doubtful.end());
      for (std::size_t& number : numbers) ++number;
      std::ranges::sort(numbers);
      throw io::BadLine(
          table_.name(), place_of(summaries.doubtful.front()),
          fmt::format(
              "this row ({}) may be data or a summary of others; pass {} if it is data, or {}",
              label_at(summaries.doubtful.front()), setting("summary_rows", "none"),
              setting("summary_rows", fmt::format("{}", fmt::join(numbers, ",")))));
    }
    for (const std::size_t index : summaries.sure) {
      rows_[index].kind = Kind::summary;
      note_passed_over(index, label_at(index));
      for (Column& column : columns_) {
        column.cells.values[index] = NAN;
        column.texts.erase(index);
      }
    }
  }

  bool is_measurement(const Column& column) {
    const std::vector<double>& values = column.cells.values;
    if (std::ranges::all_of(values, [](double value) { return std::isnan(value); })) return false;
    const Trend trend = table_.width() == 1
                            ? Trend::measurement
                            : trend_of(table_.header().trimmed(column.number), values);
    if (trend == Trend::ids)
      fail(fmt::format("the column '{}' may hold the ids of sequences", heading_of(column)));
    if (trend == Trend::rising)
      fail(fmt::format("the column '{}' moves one way, and may be a time or a measurement",
                       heading_of(column)));
    if (trend == Trend::clock) clocks_.push_back(column.number);
    return trend == Trend::measurement;
  }

  void require_numbers(const Column& column) const {
    if (column.texts.empty()) return;
    const auto& [index, text] = *column.texts.begin();
    throw io::BadLine(
        table_.name(), place_of(index),
        fmt::format(
            "'{}' in the column '{}' is no number{}; leave the cell empty if its value is missing",
            text, heading_of(column), read_cell(text) ? " of the same unit as those above" : ""));
  }

  void check_columns() const {
    if (columns_.empty()) fail("has no column of measurements");
    if (const std::size_t known = options_.model_columns.size();
        known > 0 && columns_.size() != known)
      fail(fmt::format("has {} columns of measurements, but the model has {}", columns_.size(),
                       known));
    for (const Column& column : columns_) {
      require_numbers(column);
      if (!column.is_in_doubt) continue;
      throw Error(
          fmt::format("{}: in the column '{}', the mark before three digits may part thousands or "
                      "decimals; name the decimal mark with {} or {}",
                      table_.name(), heading_of(column), setting("decimal", "point"),
                      setting("decimal", "comma")));
    }
    if (assumes_points_)
      progress_.note(table_.name() + ": a point before three digits is read as decimal");
    std::vector<std::string> others;
    for (std::size_t column = 0; column < has_text_.size(); ++column) {
      if (!has_text_[column] || column == found_.sequence_column ||
          std::ranges::count(columns_, column, &Column::number) > 0)
        continue;
      others.push_back(table_.describe_column(column) + (std::ranges::count(clocks_, column) > 0
                                                             ? ", which counts time or rows"
                                                             : ""));
    }
    if (!others.empty())
      progress_.note(
          fmt::format("{}: columns that are left out: {}", table_.name(), fmt::join(others, "; ")));
  }

  /// An empty row before the last step is one too, unless it lacks a time or an id. With one
  /// column, a spreadsheet writes that as a blank line.
  void take_steps() {
    std::size_t end = rows_.size();
    while (end > 0 && rows_[end - 1].kind != Kind::step) --end;
    std::size_t empty_steps = 0;
    for (std::size_t index = 0; index < end; ++index) {
      const auto& [line, kind, has_cells] = rows_[index];
      const bool is_gap = kind == Kind::blank && columns_.size() == table_.width() &&
                          (table_.width() == 1 ? table_.has_header() || !found_.rows.empty()
                                               : (has_cells || line == 0) && !found_.rows.empty());
      if (kind != Kind::step && !is_gap) continue;
      empty_steps += is_gap ? 1 : 0;
      found_.rows.push_back(index);
      // People write an id once, above the empty cells of its other rows.
      const std::string_view id = found_.sequence_column ? ids_[index] : "";
      found_.sequences.push_back(id.empty() && !found_.sequences.empty() ? found_.sequences.back()
                                                                         : found_.ids.add(id));
    }
    if (empty_steps > 0)
      progress_.note(
          fmt::format("{}: empty rows, taken as missing steps: {}", table_.name(), empty_steps));
    for (Column& column : columns_) {
      std::vector<double>& values = column.cells.values;
      for (std::size_t step = 0; step < found_.rows.size(); ++step)
        values[step] = values[found_.rows[step]];
      values.resize(found_.rows.size());
      found_.columns.push_back(column.number);
      found_.values.push_back(std::move(values));
    }
  }

  io::TableReader& table_;
  const TableOptions& options_;
  Progress& progress_;
  /// Those that may be taken. They all are, if the options or the model name them.
  std::vector<Column> columns_;
  bool is_chosen_ = false;
  bool assumes_points_ = false;
  std::vector<std::size_t> clocks_;
  // For each of the table's columns: whether it holds words or nothing, and not numbers or dates;
  // and whether any step has something there.
  std::vector<bool> has_words_;
  std::vector<bool> has_text_;
  // For each row.
  std::vector<RowInfo> rows_;
  text::StringList ids_;
  std::vector<LabelledRow> labelled_;
  text::Vocabulary labels_;
  Measurements found_;
};

}  // namespace

Measurements read_measurements(io::TableReader& table, const TableOptions& options,
                               Progress& progress,
                               const std::function<void(const io::Row&)>& visit) {
  MeasurementReader reader(table, options, progress);
  for (io::Row row; table.next(row);) {
    reader.add(row);
    visit(row);
  }
  return std::move(reader).finish();
}

}  // namespace interlin::hmm_files
