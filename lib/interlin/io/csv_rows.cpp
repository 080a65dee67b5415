#include "interlin/io/csv_rows.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <csv.h>

#include <fmt/core.h>

#include "interlin/text/strings.hpp"

namespace interlin::io {
namespace {

constexpr std::size_t sample_lines = 200;
constexpr std::size_t max_row_bytes = std::size_t{4} << 20;
/// In order of preference: text holds commas more often than it holds the others.
constexpr std::string_view delimiters = "\t;,";

}  // namespace

/// libcsv, fed a line at a time.
class CsvRows::Parser {
 public:
  Parser(char delimiter, Options options) : options_(std::move(options)) {
    csv_init(&csv_, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&csv_, delimiter);
    csv_set_space_func(&csv_, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
    csv_set_term_func(&csv_, [](unsigned char byte) { return byte == '\n' ? 1 : 0; });
    csv_set_blk_size(&csv_, max_row_bytes / 4);
  }
  ~Parser() { csv_free(&csv_); }
  Parser(const Parser&) = delete;
  Parser& operator=(const Parser&) = delete;

  std::deque<CsvRow> rows;
  /// What is wrong with the row after `rows`, if anything.
  std::string problem;

  void feed(std::string_view line, std::size_t line_number) {
    if (!problem.empty()) return;
    if (row_bytes_ == 0) first_line_ = line_number;
    row_.whole.append(line) += '\n';
    row_bytes_ += line.size() + 1;
    if (row_bytes_ > max_row_bytes) {
      fail(
          fmt::format("the row is longer than the limit of {} bytes; look for a quotation mark "
                      "that is never closed",
                      max_row_bytes));
    } else if (!parse(line) || !parse("\n")) {
      fail(
          "found a stray quotation mark; put the whole cell in quotation marks and double those "
          "inside it" +
          options_.other_remedy);
    }
  }

  char delimiter() { return static_cast<char>(csv_get_delim(&csv_)); }

  void finish() {
    if (problem.empty() && row_bytes_ > 0) fail("a quotation mark is never closed; close it");
  }

  /// How many rows share the commonest number of cells, of two or more.
  std::size_t evenness() const {
    std::map<std::size_t, std::size_t> rows_of_width;
    std::size_t most = 0;
    for (const CsvRow& row : rows) {
      if (row.width > 1) most = std::max(most, ++rows_of_width[row.width]);
    }
    return most;
  }

 private:
  bool parse(std::string_view bytes) {
    const auto on_cell = [](void* cell, std::size_t size, void* self) {
      static_cast<Parser*>(self)->row_.cells.emplace_back(
          text::trim({static_cast<const char*>(cell), size}));
    };
    const auto on_row = [](int, void* self) { static_cast<Parser*>(self)->end_row(); };
    return csv_parse(&csv_, bytes.data(), bytes.size(), on_cell, on_row, this) == bytes.size();
  }

  void end_row() {
    row_bytes_ = 0;
    row_.number = ++row_count_;
    row_.line = first_line_;
    row_.width = row_.cells.size();
    while (!row_.cells.empty() && row_.cells.back().empty()) row_.cells.pop_back();
    row_.whole.insert(row_.whole.size() - 1, "\r");
    if (!row_.cells.empty() || (options_.keeps_empty_cells && row_.width > 0))
      rows.push_back(std::move(row_));
    row_ = {};
  }

  void fail(std::string_view what) { problem = fmt::format("line {}: {}", first_line_, what); }

  Options options_;
  csv_parser csv_{};
  CsvRow row_;
  std::size_t row_count_ = 0;
  std::size_t row_bytes_ = 0;
  std::size_t first_line_ = 0;
};

CsvRows::CsvRows(const std::string& path, const Options& options)
    : lines_(path, {.encoding = options.encoding, .max_line_bytes = max_row_bytes}) {
  std::vector<std::unique_ptr<Parser>> parsers;
  for (const char delimiter : delimiters)
    parsers.push_back(std::make_unique<Parser>(delimiter, options));
  for (std::string_view line; lines_.line_number() < sample_lines && next_line(line);) {
    // It is not handed on, since Excel then ignores the mark of UTF-8.
    const bool is_excel_hint = lines_.line_number() == 1 && line.starts_with("sep=");
    if (is_excel_hint) continue;
    for (const auto& parser : parsers) parser->feed(line, lines_.line_number());
  }
  parser_ = std::move(*std::ranges::max_element(parsers, {}, [](const auto& parser) {
    return std::pair(parser->evenness(), parser->problem.empty());
  }));
  read_ahead(sample_lines);
}

CsvRows::~CsvRows() = default;

const std::deque<CsvRow>& CsvRows::ahead() const { return parser_->rows; }

char CsvRows::delimiter() const { return parser_->delimiter(); }

bool CsvRows::next(CsvRow& row) {
  read_ahead(1);
  if (parser_->rows.empty()) {
    parser_->finish();
    if (parser_->problem.empty()) return false;
    throw Error(fmt::format("{}: {}", name(), parser_->problem));
  }
  row = std::move(parser_->rows.front());
  parser_->rows.pop_front();
  return true;
}

void CsvRows::read_ahead(std::size_t rows) {
  std::string_view line;
  while (parser_->rows.size() < rows && parser_->problem.empty() && next_line(line)) {
    parser_->feed(line, lines_.line_number());
  }
}

bool CsvRows::next_line(std::string_view& line) {
  try {
    return lines_.next(line);
  } catch (const BadLine& problem) {
    throw Error(problem.message());  // A row may span several lines, so one cannot be left out.
  }
}

}  // namespace interlin::io
