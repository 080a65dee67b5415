#include "aligner/bitext/csv_layout.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>

#include <fmt/format.h>

#include "aligner/bitext/languages.hpp"
#include "interlin/text/breaker.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

constexpr std::size_t most_title_rows = 20;
constexpr std::size_t quoted_characters = 24;

/// What a cell would mean as a column's heading.
struct Heading {
  /// In rising order of how surely the cell is a heading at all.
  enum class Kind { unknown, other, code, language, source, target } kind = Kind::unknown;
  std::string language = {};
};

Heading read_heading_word(const std::string& word) {
  using enum Heading::Kind;
  static const std::set<std::string_view> others = {
      "id",     "key",       "note",   "notes",    "comment", "comments", "remarks", "context",
      "status", "reference", "domain", "category", "author",  "date",     "pos"};
  if (word == "source" || word == "src" || word == "original") return {source};
  if (word == "target" || word == "tgt" || word == "trg" || word == "translation") return {target};
  if (others.contains(word)) return {other};
  if (std::string name = language_named(word); !name.empty()) return {language, name};
  if (std::string name = language_coded(word); !name.empty()) return {code, name};
  return {};
}

/// Reads "English", "pt-BR", "French (Canada)", "source_text" and the like.
Heading read_heading(std::string_view cell) {
  static const std::set<std::string_view> fillers = {"text",   "sentence", "segment", "term",
                                                     "string", "word",     "language"};
  std::string folded = text::fold_case(cell.substr(0, cell.find('(')));
  const bool is_one_word = text::trim(folded).find(' ') == std::string::npos;
  std::ranges::replace_if(folded, [](char byte) { return byte == '-' || byte == '_'; }, ' ');
  std::vector<std::string_view> words;
  text::split_at_blanks(folded, words);
  std::erase_if(words, [&](std::string_view word) { return fillers.contains(word); });
  if (words.empty() || words.size() > 2) return {};

  const Heading first = read_heading_word(std::string(words.front()));
  if (words.size() == 1 || (is_one_word && first.kind == Heading::Kind::code)) return first;
  const Heading second = read_heading_word(std::string(words.back()));
  const auto [weaker, stronger] = std::minmax(first.kind, second.kind);
  if (weaker == Heading::Kind::unknown || stronger == Heading::Kind::code) return {};
  if (weaker == Heading::Kind::other) return {weaker};
  return {stronger, first.language.empty() ? second.language : first.language};
}

bool is_named(std::string_view cell, std::string_view name) {
  return !name.empty() && canonical_tag(cell) == canonical_tag(name);
}

std::size_t filled_cells(const CsvRow& row) {
  return row.cells.size() - std::ranges::count(row.cells, "");
}

/// Short words such as "no" and "it" are language codes too, so one code does not make a header.
bool is_header(const CsvRow& row, std::string_view source, std::string_view target) {
  std::size_t evidence = 0;
  for (const std::string& cell : row.cells) {
    const Heading::Kind kind = read_heading(cell).kind;
    if (kind >= Heading::Kind::language || is_named(cell, source) || is_named(cell, target)) {
      evidence += 2;
    } else if (kind != Heading::Kind::unknown) {
      evidence += 1;
    }
  }
  return evidence >= 2;
}

/// The commonest value of `measure` over the rows from `first` on; the smallest, if several tie.
template <class Measure>
std::size_t commonest(const std::deque<CsvRow>& rows, std::size_t first, Measure measure) {
  std::map<std::size_t, std::size_t> counts;
  for (std::size_t row = first; row < rows.size(); ++row) ++counts[measure(rows[row])];
  return std::ranges::max_element(counts, {}, [](const auto& item) { return item.second; })->first;
}

class Table {
 public:
  Table(const CsvRows& rows, std::string_view source, std::string_view target)
      : rows_(rows.ahead()), name_(rows.name()) {
    // Titles are narrower than the table, or are padded to its width with empty cells.
    const std::size_t usual = commonest(
        rows_, 0, [](const CsvRow& row) { return std::max<std::size_t>(filled_cells(row), 2); });
    for (; leading_rows < std::min(rows_.size() - 1, most_title_rows); ++leading_rows) {
      const CsvRow& row = rows_[leading_rows];
      if (filled_cells(row) >= 2 && is_header(row, source, target)) header_ = &row;
      if (header_ != nullptr || filled_cells(row) >= usual) break;
    }
    leading_rows = header_ != nullptr ? leading_rows + 1 : first_pair_row();
    width = commonest(rows_, leading_rows, [](const CsvRow& row) { return row.width; });
    if (header_ != nullptr) width = std::max(width, header_->width);
  }

  std::size_t leading_rows = 0;
  std::size_t width = 0;

  std::string language(std::size_t column) const { return read_heading(heading(column)).language; }

  /// The column with this heading, number or language.
  std::size_t column_named(std::string_view name) const {
    const std::string wanted = read_heading(name).language;
    std::vector<std::size_t> of_language;
    for (std::size_t column = 0; column < width; ++column) {
      if (is_named(heading(column), name) || name == std::to_string(column + 1)) return column;
      if (!wanted.empty() && language(column) == wanted) of_language.push_back(column);
    }
    if (of_language.size() == 1) return of_language.front();
    fail_with_choices(fmt::format("has no single column '{}'", name));
  }

  /// The columns that could be a side, a source before a target.
  std::vector<std::size_t> candidates() const {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < width; ++column) {
      if (holds_text(column)) columns.push_back(column);
    }
    const auto kind = [&](std::size_t column) { return read_heading(heading(column)).kind; };
    const auto narrow = [&](auto is_unlikely) {
      std::vector<std::size_t> rest = columns;
      std::erase_if(rest, is_unlikely);
      if (rest.size() >= 2) columns = rest;
    };
    // "id" is also the code of Indonesian.
    narrow([&](std::size_t column) { return is_named(heading(column), "id"); });
    std::erase_if(columns, [&](std::size_t column) {
      return kind(column) == Heading::Kind::other && !is_named(heading(column), "id");
    });
    narrow([&](std::size_t column) { return holds_identifiers(column); });
    narrow([&](std::size_t column) { return kind(column) < Heading::Kind::source; });
    if (columns.size() == 2 && kind(columns[1]) == Heading::Kind::source) {
      std::ranges::reverse(columns);
    }
    return columns;
  }

  [[noreturn]] void fail_with_choices(std::string_view problem) const {
    std::vector<std::string> choices;
    const CsvRow& row = header_ != nullptr ? *header_ : rows_[leading_rows];
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      choices.push_back(fmt::format("{} ({})", column + 1,
                                    text::first_characters(row.cells[column], quoted_characters)));
    }
    throw Error(
        fmt::format("{}: {}; choose by number or heading with --source and --target from: {}",
                    name_, problem, fmt::join(choices, ", ")));
  }

 private:
  std::string_view heading(std::size_t column) const {
    if (header_ == nullptr || column >= header_->cells.size()) return {};
    return header_->cells[column];
  }

  std::size_t first_pair_row() const {
    const auto found =
        std::ranges::find_if(rows_, [](const CsvRow& row) { return filled_cells(row) >= 2; });
    return found == rows_.end() ? 0 : found - rows_.begin();
  }

  /// Whether more than half of the column's filled cells pass a test.
  template <class Test>
  bool mostly(std::size_t column, Test test) const {
    std::ptrdiff_t lead = 0;
    for (std::size_t row = leading_rows; row < rows_.size(); ++row) {
      const std::vector<std::string>& cells = rows_[row].cells;
      if (column < cells.size() && !cells[column].empty()) lead += test(cells[column]) ? 1 : -1;
    }
    return lead > 0;
  }

  bool holds_text(std::size_t column) const {
    const bool promised = read_heading(heading(column)).kind >= Heading::Kind::code;
    return promised || mostly(column, [](const std::string& cell) {
             return std::ranges::any_of(text::characters_of(cell), text::is_letter);
           });
  }

  bool holds_identifiers(std::size_t column) const {
    return mostly(column, [](const std::string& cell) {
      return text::is_ascii(cell) && cell.find(' ') == std::string::npos &&
             cell.find_first_of("0123456789_") != std::string::npos;
    });
  }

  const std::deque<CsvRow>& rows_;
  std::string name_;
  const CsvRow* header_ = nullptr;
};

}  // namespace

CsvLayout find_layout(const CsvRows& rows, std::string_view source, std::string_view target) {
  if (rows.ahead().empty()) return {};
  const Table table(rows, source, target);
  std::vector<std::size_t> others = table.candidates();
  std::array<std::optional<std::size_t>, 2> sides;
  if (!source.empty()) std::erase(others, sides[0] = table.column_named(source));
  if (!target.empty()) std::erase(others, sides[1] = table.column_named(target));

  const std::size_t missing = (sides[0] ? 0 : 1) + (sides[1] ? 0 : 1);
  if (missing > 0 && others.size() != missing) {
    table.fail_with_choices(
        others.size() > missing
            ? "has more than two columns of text"
            : "has fewer than two columns of text between commas, semicolons or tabs");
  }
  const BySide<std::size_t> columns{sides[0] ? *sides[0] : others.front(),
                                    sides[1] ? *sides[1] : others.back()};
  return {table.leading_rows,
          table.width,
          columns.source,
          columns.target,
          {table.language(columns.source), table.language(columns.target)}};
}

}  // namespace interlin::aligner
