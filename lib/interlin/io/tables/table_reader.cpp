#include "interlin/io/tables/table_reader.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "interlin/io/file_name.hpp"
#include "interlin/io/tables/csv.hpp"
#include "interlin/io/tables/workbook.hpp"
#include "interlin/text/escape.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::io {
namespace {

/// The first rows that are not blank, which tell a table's layout.
constexpr std::size_t sample_rows = 200;
constexpr std::size_t most_titles = 20;
constexpr std::size_t most_wide_titles = 3;

bool has_rows(RowSource& rows) {
  for (Row row; rows.next(row);) {
    if (row.filled() > 0) return true;
  }
  return false;
}

std::string_view name_of(Row::Role role) {
  if (role == Row::Role::header) return "the header";
  return role == Row::Role::title ? "a title" : "a row of units";
}

}  // namespace

bool is_workbook(std::string_view path) { return format_named_by(path) == "xlsx"; }

std::optional<std::size_t> find_heading(std::span<const std::string_view> headings,
                                        std::string_view name) {
  const auto folded = [](std::string_view text) { return text::fold_case(text::trim(text)); };
  const auto found = std::ranges::find(headings, folded(name), folded);
  if (name.empty() || found == headings.end()) return std::nullopt;
  return found - headings.begin();
}

std::string excerpt_of(const Row& row) {
  constexpr std::size_t most_cells = 8;
  std::vector<std::string_view> cells;
  for (std::size_t column = 0; column < row.cells.size() && cells.size() < most_cells; ++column) {
    if (!row.trimmed(column).empty()) cells.push_back(text::excerpt(row.trimmed(column)));
  }
  return text::on_one_line(fmt::format("{}", fmt::join(cells, ", ")));
}

TableReader::TableReader(const std::string& path, Options options)
    : name_(input_name(path)), options_(std::move(options)) {
  if (options_.is_workbook) {
    workbook_ = std::make_unique<Workbook>(path);
    open_sheet();
  } else {
    auto text = std::make_unique<CsvRows>(path, options_.encoding, options_.separators);
    separator_ = text->separator();
    prologue_ = text->prologue();
    rows_ = std::move(text);
  }
  constexpr std::size_t most_blank_rows = 100'000;
  std::size_t count = 0;
  for (Row row; count < sample_rows && ahead_.size() < most_blank_rows && rows_->next(row);)
    count += ahead_.emplace_back(std::move(row)).filled() > 0 ? 1 : 0;
}

TableReader::~TableReader() = default;

void TableReader::open_sheet() {
  const std::vector<Workbook::Sheet>& sheets = workbook_->sheets();
  std::vector<std::string_view> names;
  std::vector<std::size_t> filled;
  for (const Workbook::Sheet& sheet : sheets) {
    if (has_rows(*workbook_->rows_of(sheet))) filled.push_back(names.size());
    names.push_back(sheet.name);
  }
  std::vector<std::size_t> shown = filled;
  std::erase_if(shown, [&](std::size_t sheet) { return sheets[sheet].is_hidden; });
  const std::string& wanted = options_.choice.sheet;
  std::optional<std::size_t> chosen = find_heading(names, wanted);
  if (wanted.empty() && shown.size() <= 1) chosen = shown.empty() ? 0 : shown.front();
  if (!chosen) {
    throw Error(fmt::format("{}: has {}; choose with {} from: {}", name_,
                            wanted.empty() ? "several sheets" : "no sheet '" + wanted + "'",
                            setting_for("sheet"), fmt::join(names, ", ")));
  }
  for (const std::size_t sheet : filled) {
    if (sheet != *chosen)
      notes_.push_back(fmt::format("{}: the sheet '{}' is not read", name_, names[sheet]));
  }
  rows_ = workbook_->rows_of(sheets[*chosen]);
}

void TableReader::find_header(const std::function<Look(const Row&)>& look) {
  const std::optional<std::size_t> given = options_.choice.header;
  given ? take_header(*given) : seek_header(look);
  for (Row& row : ahead_) {
    if (row.filled() == 0) continue;
    if (row.number <= header_.number) {
      row.role = row.number == header_.number ? Row::Role::header : Row::Role::title;
    } else if (given == 0U || look(row) != (has_header() ? Look::units : Look::title)) {
      labels_ = has_header() ? header_ : row;
      break;
    } else {
      row.role = has_header() ? Row::Role::units : Row::Role::title;
    }
    notes_.push_back(fmt::format("{}: {} is taken for {}: {}", name_, row.place(),
                                 name_of(row.role), excerpt_of(row)));
  }
  if (has_header()) labels_ = header_;
  measure_width();
}

void TableReader::take_header(std::size_t number) {
  if (number == 0) return;
  if (number > ahead_.size() || ahead_[number - 1].filled() == 0) {
    throw Error(fmt::format("{}: row {} is empty or too far down for a header; check {}", name_,
                            number, setting_for("header")));
  }
  header_ = ahead_[number - 1];
}

void TableReader::seek_header(const std::function<Look(const Row&)>& look) {
  const auto as_header = [&](const Row& row) {
    return setting_for("header", std::to_string(row.number));
  };
  const Row* doubtful = nullptr;
  std::size_t titles = 0;
  std::size_t wide_titles = 0;
  for (const Row& row : ahead_) {
    if (row.filled() == 0) continue;
    const Look seen = look(row);
    const bool is_header = seen == Look::header || seen == Look::sure_header;
    if (is_header && has_header()) {
      throw Error(fmt::format("{}: {} ({}) and {} ({}) may each be the header; pass {} or {}",
                              name_, header_.place(), excerpt_of(header_), row.place(),
                              excerpt_of(row), as_header(header_), as_header(row)));
    }
    if (seen == Look::doubtful && doubtful == nullptr) doubtful = &row;
    const bool may_be_data = seen == Look::doubtful || seen == Look::data_or_title;
    wide_titles += static_cast<std::size_t>(may_be_data && row.filled() > 1);
    const bool is_last = has_header() || seen == Look::sure_header || seen == Look::data ||
                         wide_titles > most_wide_titles;
    if (is_header) header_ = row;
    if (is_last || ++titles > most_titles) break;
  }
  if (has_header() || doubtful == nullptr) return;
  throw Error(fmt::format(
      "{}: {} ({}) may be the header or data; pass {} if it is the header, or {}", name_,
      doubtful->place(), excerpt_of(*doubtful), as_header(*doubtful), setting_for("header", "0")));
}

/// Text is as wide as its header or as most of its rows, and a sheet as its widest.
void TableReader::measure_width() {
  std::map<std::size_t, std::size_t> rows_of_width{{0, 0}};
  for (const Row& row : ahead_) {
    if (row.role == Row::Role::data && row.filled() > 0) ++rows_of_width[row.cells.size()];
  }
  const auto commonest =
      std::ranges::max_element(rows_of_width, {}, [](auto each) { return each.second; });
  width_ =
      std::max(header_.cells.size(), workbook_ ? rows_of_width.rbegin()->first : commonest->first);
}

bool TableReader::next(Row& row) {
  if (ahead_.empty()) return rows_->next(row);
  row = std::move(ahead_.front());
  ahead_.pop_front();
  return true;
}

void TableReader::require_fit(const Row& row, std::string_view remedy) const {
  if (workbook_ || row.cells.size() <= width_ || row.width() <= width_) return;
  throw BadLine(
      name_, row.place(),
      fmt::format("found {} cells in a table of {} columns; {}", row.width(), width_, remedy));
}

std::optional<std::size_t> TableReader::column_headed(std::string_view name) const {
  std::vector<std::string_view> headings(header_.cells.size());
  std::ranges::transform(header_.cells, headings.begin(), &Cell::text);
  return find_heading(headings, name);
}

std::optional<std::size_t> TableReader::column_named(std::string_view name) const {
  if (const auto headed = column_headed(name)) return headed;
  const std::size_t number = text::number_in<std::size_t>(name).value_or(0);
  return number >= 1 && number <= width_ ? std::optional(number - 1) : std::nullopt;
}

std::string TableReader::describe_column(std::size_t column) const {
  const std::string label = text::on_one_line(text::excerpt(labels_.trimmed(column)));
  return label.empty() ? std::to_string(column + 1) : fmt::format("{} ({})", column + 1, label);
}

void TableReader::fail_with_columns(std::string_view problem) const {
  constexpr std::size_t most_listed = 50;
  std::vector<std::string> columns(std::min(width_, most_listed));
  for (std::size_t column = 0; column < columns.size(); ++column)
    columns[column] = describe_column(column);
  throw Error(fmt::format("{}: {}. Its columns are {}", name_, problem, fmt::join(columns, ", ")));
}

std::string TableReader::setting_for(std::string_view name, std::string_view value) const {
  return setting(options_.setting_prefix + std::string(name), value);
}

}  // namespace interlin::io
