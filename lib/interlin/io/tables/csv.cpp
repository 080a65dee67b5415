#include "interlin/io/tables/csv.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include <fmt/format.h>

namespace interlin::io {
namespace {

constexpr std::size_t sample_lines = 200;
constexpr std::size_t npos = std::string_view::npos;

/// Apostrophes before a formula get one more, so that taking one off always gives the text back.
bool needs_guard(std::string_view text) {
  return could_be_formula(text.substr(std::min(text.find_first_not_of('\''), text.size())));
}

/// Cuts whole lines into the cells of rows.
class RowParser {
 public:
  enum class Outcome { finished, open, stray_quote };

  /// It replaces the cells of `row`, which must outlive it.
  RowParser(char separator, Row& row, bool is_spaced = false)
      : separator_(separator), is_spaced_(is_spaced), cells_(row.cells) {}

  /// Whether a cell has followed its separator without a space or a quotation mark.
  bool has_met_tight_cell() const { return has_met_tight_cell_; }
  bool has_met_spaced_cell() const { return has_met_spaced_cell_; }

  /// While the outcome is `open`, a quoted cell goes on in the next line.
  Outcome feed(std::string_view whole_line) {
    std::string_view rest = without_line_end(whole_line);
    const std::string_view line_end = whole_line.substr(rest.size());
    if (!in_quotes_ && rest.starts_with(byte_order_mark))
      rest.remove_prefix(byte_order_mark.size());
    for (bool has_more = in_quotes_ || !rest.empty(); has_more;) {
      if (!in_quotes_) begin_cell(rest);
      if (in_quotes_ && !take_quoted(rest)) {
        cells_[count_ - 1].text += line_end;
        return Outcome::open;
      }
      has_more = !rest.empty();
      if (has_more && rest.front() != separator_) return Outcome::stray_quote;
      rest.remove_prefix(has_more ? 1 : 0);
    }
    cells_.resize(count_);
    for (Cell& cell : cells_) {
      if (cell.text.starts_with('\'') && needs_guard(cell.text)) cell.text.erase(0, 1);
    }
    return Outcome::finished;
  }

 private:
  /// Takes an opening quotation mark, or else the whole cell.
  void begin_cell(std::string_view& rest) {
    if (count_ > 0 && !rest.empty()) {
      has_met_tight_cell_ = has_met_tight_cell_ || (rest.front() != ' ' && rest.front() != '"');
      has_met_spaced_cell_ = has_met_spaced_cell_ || rest.front() == ' ';
      if (is_spaced_ && rest.front() == ' ') rest.remove_prefix(1);
    }
    if (count_++ == cells_.size()) cells_.emplace_back();
    const std::size_t quote = separator_ == '\t' ? 0 : rest.find_first_not_of(' ');
    in_quotes_ = quote < rest.size() && rest[quote] == '"' && !is_verbatim(rest);
    const std::size_t size = in_quotes_ ? quote + 1 : std::min(rest.find(separator_), rest.size());
    cells_[count_ - 1].text = rest.substr(0, in_quotes_ ? 0 : size);
    rest.remove_prefix(size);
  }

  /// Programs write text between tabs as it is, so there a quotation mark opens a cell only if
  /// another closes it, or it runs to the end of the line.
  bool is_verbatim(std::string_view rest) const {
    if (separator_ != '\t') return false;
    const std::size_t close = closing_quote(rest, 1);
    if (close == npos) return rest.find('\t') != npos;
    return (close + 1 < rest.size() && rest[close + 1] != '\t') || rest.starts_with("\"\t");
  }

  static std::size_t closing_quote(std::string_view text, std::size_t from) {
    std::size_t at = text.find('"', from);
    while (at != npos && text.substr(at).starts_with("\"\"")) at = text.find('"', at + 2);
    return at;
  }

  /// Returns whether the cell has ended.
  bool take_quoted(std::string_view& rest) {
    const std::size_t close = closing_quote(rest, 0);
    std::string& text = cells_[count_ - 1].text;
    for (std::string_view inside = rest.substr(0, close); !inside.empty();) {
      const std::size_t quote = inside.find('"');
      text += inside.substr(0, quote == npos ? npos : quote + 1);
      inside.remove_prefix(quote == npos ? inside.size() : quote + 2);
    }
    if (close == npos) return false;
    rest.remove_prefix(std::min(rest.find_first_not_of(' ', close + 1), rest.size()));
    in_quotes_ = false;
    return true;
  }

  char separator_;
  bool is_spaced_;
  bool has_met_tight_cell_ = false;
  bool has_met_spaced_cell_ = false;
  std::vector<Cell>& cells_;
  std::size_t count_ = 0;
  bool in_quotes_ = false;
};

using LineIterator = std::deque<std::string>::const_iterator;

/// Feeds the lines of one row, and moves `line` past them.
RowParser::Outcome feed_row(RowParser& parser, LineIterator& line, const LineIterator& end) {
  auto outcome = RowParser::Outcome::open;
  while (outcome == RowParser::Outcome::open && line != end) outcome = parser.feed(*line++);
  return outcome;
}

/// How well a separator suits some lines; greater is better. First comes the share of the rows
/// that have the commonest number of cells, of two or more. In prose a space follows a comma or a
/// semicolon, so of two that tie, the one with fewer such spaces wins.
std::tuple<double, double> fitness(char separator, const std::deque<std::string>& lines) {
  std::map<std::size_t, std::size_t> rows_of_width;
  double rows = 0;
  double even_rows = 0;
  double spaced_cells = 0;
  Row row;
  for (auto line = lines.begin(); line != lines.end();) {
    RowParser parser(separator, row);
    const RowParser::Outcome outcome = feed_row(parser, line, lines.end());
    if (outcome == RowParser::Outcome::finished && row.cells.empty()) continue;
    ++rows;
    if (outcome != RowParser::Outcome::finished || row.cells.size() < 2) continue;
    even_rows = std::max<double>(even_rows, ++rows_of_width[row.cells.size()]);
    spaced_cells +=
        std::ranges::count_if(row.cells.begin() + 1, row.cells.end(),
                              [](const Cell& cell) { return cell.text.starts_with(' '); });
  }
  return {even_rows / std::max(rows, 1.0), separator == '\t' ? 0 : -spaced_cells};
}

/// Whether several lines have a space after every separator, which is then no part of the text.
/// A quoted cell needs none.
bool is_spaced(char separator, const std::deque<std::string>& lines) {
  Row row;
  std::size_t spaced_lines = 0;
  for (auto line = lines.begin(); line != lines.end();) {
    RowParser parser(separator, row);
    feed_row(parser, line, lines.end());
    if (parser.has_met_tight_cell()) return false;
    spaced_lines += parser.has_met_spaced_cell() ? 1 : 0;
  }
  return separator != '\t' && spaced_lines > 1;
}

}  // namespace

bool could_be_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  return first != npos && std::string_view("=+-@").find(text[first]) != npos;
}

void append_csv_cell(std::string& line, const Cell& cell) {
  const std::string_view text = cell.text;
  const bool is_quoted =
      text.find_first_of("\",;\t\r\n") != npos || text.starts_with(byte_order_mark);
  if (is_quoted) line += '"';
  if (!cell.number && needs_guard(text)) line += '\'';
  for (const char byte : text) line.append(byte == '"' ? 2 : 1, byte);
  if (is_quoted) line += '"';
}

void split_at_tabs(std::string_view line, std::vector<std::string_view>& cells) {
  cells.clear();
  line = line.substr(0, line.find_last_not_of('\t') + 1);
  for (std::size_t start = 0, end = 0; end <= line.size(); ++end) {
    if (end < line.size() && line[end] != '\t') continue;
    cells.emplace_back(line.data() + start, end - start);
    start = end + 1;
  }
  const auto is_quoted = [](std::string_view cell) {
    return cell.size() > 2 && cell.starts_with('"') && cell.ends_with('"');
  };
  if (cells.size() == 1 || !std::ranges::all_of(cells, is_quoted)) return;
  for (std::string_view& cell : cells) {
    cell = cell.substr(1, cell.size() - 2);
    if (cell == R"("")") cell.remove_suffix(1);
  }
}

CsvRows::CsvRows(const std::string& path, const std::string& encoding, std::string_view separators)
    : lines_(path, {.encoding = encoding, .max_line_bytes = max_row_bytes}),
      is_verbatim_(separators == "\t") {
  const Encoding stored = lines_.encoding();
  if (stored.has_mark || stored.name != "UTF-8") prologue_ = byte_order_mark;
  std::deque<std::string> sample;
  std::size_t bytes = 0;
  for (std::string_view line;
       sample.size() < sample_lines && bytes < 2 * max_row_bytes && next_line(line);)
    bytes += sample.emplace_back(line).size();
  sample_ = std::move(sample);
  line_count_ = 0;
  choose_separator(separators);
}

void CsvRows::choose_separator(std::string_view separators) {
  constexpr std::string_view hint = "sep=";
  const std::string_view first = sample_.empty() ? "" : without_line_end(sample_.front());
  if (first.starts_with(hint) && first.size() > hint.size() &&
      first.find_first_not_of(first[hint.size()], hint.size()) == npos) {
    separator_ = first[hint.size()];
    std::string_view line;
    next_line(line);
    prologue_ += line;
    return;
  }
  const auto fitness_of = [&](char separator) { return fitness(separator, sample_); };
  separator_ = std::ranges::max(separators, {}, fitness_of);
  has_columns_ = std::get<0>(fitness_of(separator_)) > 0;
  if (!has_columns_) separator_ = separators.back();
  is_spaced_ = has_columns_ && is_spaced(separator_, sample_);
}

bool CsvRows::next(Row& row) {
  std::string_view line;
  if (!next_line(line)) return false;
  row.number = ++row_count_;
  row.line = line_count_;
  row.bytes.clear();
  row.role = Row::Role::data;
  const auto fail = [&](std::string_view problem) {
    throw Error(fmt::format("{}: {}: {}", lines_.name(), row.place(), problem));
  };
  if (is_verbatim_) {
    std::vector<std::string_view> cells;
    split_at_tabs(without_line_end(row.bytes = line), cells);
    row.cells.clear();
    for (const std::string_view cell : cells) row.cells.push_back({std::string(cell)});
    return true;
  }
  for (RowParser parser(separator_, row, is_spaced_);;) {
    row.bytes += line;
    if (row.bytes.size() > max_row_bytes + 1) {
      fail(
          fmt::format("the row is longer than the limit of {} bytes; look for a quotation mark "
                      "that is never closed",
                      max_row_bytes));
    }
    const RowParser::Outcome outcome = parser.feed(line);
    if (outcome == RowParser::Outcome::finished) return true;
    if (outcome == RowParser::Outcome::stray_quote) {
      fail(
          "found a stray quotation mark; put the whole cell in quotation marks and double those "
          "inside it");
    }
    if (!next_line(line)) fail("a quotation mark is never closed; close it");
  }
}

bool CsvRows::next_line(std::string_view& line) {
  ++line_count_;
  if (!sample_.empty()) {
    line = current_ = std::move(sample_.front());
    sample_.pop_front();
    return true;
  }
  try {
    if (!lines_.next(line)) return false;
  } catch (const BadLine& problem) {
    throw Error(problem.message());  // A row may span several lines, so one cannot be left out.
  }
  line = lines_.whole_line();
  return true;
}

}  // namespace interlin::io
