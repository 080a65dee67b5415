#include "aligner/formats/csv_layout.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "aligner/formats/heading.hpp"
#include "aligner/formats/languages.hpp"
#include "aligner/formats/record.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

using io::CsvRow;
using io::CsvRows;

constexpr std::size_t most_title_rows = 20;
constexpr std::size_t most_full_title_rows = 3;
constexpr std::size_t enough_evidence = 2;

bool is_named(std::string_view cell, std::string_view name) {
  return !name.empty() && canonical_tag(cell) == canonical_tag(name);
}

std::size_t filled_cells(const CsvRow& row) {
  return row.cells.size() - std::ranges::count(row.cells, "");
}

/// How much a row looks like a header. Short words such as "no" and "it" are language codes too,
/// so one code is not enough.
std::size_t header_evidence(const CsvRow& row, std::string_view source, std::string_view target) {
  if (filled_cells(row) < 2) return 0;
  std::size_t evidence = 0;
  std::set<std::string> named;
  for (const std::string& cell : std::set(row.cells.begin(), row.cells.end())) {
    const auto [kind, language] = read_heading(cell);
    // "Spanish, español" is a pair.
    const bool is_name = kind == Heading::Kind::language && cell.find('(') == std::string::npos;
    if (is_name && !named.insert(language).second) continue;
    if (kind >= Heading::Kind::language || is_named(cell, source) || is_named(cell, target)) {
      evidence += enough_evidence;
    } else if (kind != Heading::Kind::unknown) {
      evidence += 1;
    }
  }
  return evidence;
}

/// The commonest value of `measure` over the rows from `first` on: the smallest if several tie,
/// and 0 if there are none.
template <class Measure>
std::size_t commonest(const std::deque<CsvRow>& rows, std::size_t first, Measure measure) {
  std::map<std::size_t, std::size_t> counts{{0, 0}};
  for (std::size_t row = first; row < rows.size(); ++row) ++counts[measure(rows[row])];
  return std::ranges::max_element(counts, {}, [](const auto& item) { return item.second; })->first;
}

class Table {
 public:
  Table(const CsvRows& rows, std::string_view source, std::string_view target)
      : rows_(rows.ahead()), name_(rows.name()) {
    find_header(source, target);
    if (header_ == nullptr) leading_rows = first_pair_row();
    width = commonest(rows_, leading_rows, [](const CsvRow& row) { return row.width; });
    if (header_ != nullptr) width = std::max(width, header_->width);
  }

  std::size_t leading_rows = 0;
  std::size_t width = 0;

  std::string language(std::size_t column) const { return read_heading(heading(column)).language; }

  std::optional<std::size_t> column_headed(std::string_view name) const {
    for (std::size_t column = 0; column < width; ++column) {
      if (is_named(heading(column), name)) return column;
    }
    return {};
  }

  /// The only one with this heading or language.
  std::optional<std::size_t> column_in(std::string_view name) const {
    if (const auto headed = column_headed(name)) return headed;
    const std::string wanted = read_heading(name).language;
    std::vector<std::size_t> of_language;
    for (std::size_t column = 0; column < width; ++column) {
      if (!wanted.empty() && language(column) == wanted) of_language.push_back(column);
    }
    return of_language.size() == 1 ? std::optional(of_language.front()) : std::nullopt;
  }

  /// The column with this heading, number or language; none for an empty name.
  std::optional<std::size_t> column_named(std::string_view name) const {
    if (name.empty()) return {};
    const std::size_t number = text::number_in<std::size_t>(name).value_or(0);
    if (number >= 1 && number <= width && !column_headed(name)) return number - 1;
    if (const auto column = column_in(name)) return column;
    fail_with_choices(fmt::format("has no single column '{}'", name));
  }

  /// Takes a side that is not `given` from the other candidates, and calls `fail(problem)` unless
  /// they leave no doubt.
  template <class Fail>
  CsvLayout layout(const BySide<std::optional<std::size_t>>& given, Fail fail) const {
    std::vector<std::size_t> others = candidates();
    std::erase_if(others, [&](std::size_t column) {
      return column == given.source || column == given.target;
    });
    const std::size_t open = (given.source ? 0 : 1) + (given.target ? 0 : 1);
    if (open > 0 && others.size() > open) fail("has more than two columns of text");
    if (others.size() < open)
      fail("has fewer than two columns of text between commas, semicolons or tabs");
    const std::size_t source = given.source ? *given.source : others.front();
    const std::size_t target = given.target ? *given.target : others.back();
    return {leading_rows,
            width,
            source,
            target,
            {language(source), language(target)},
            column_headed("fuzzy"),
            status_for(target)};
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
    if (columns.size() == 2 && kind(columns[1]) == Heading::Kind::source &&
        kind(columns[0]) != Heading::Kind::source) {
      std::ranges::reverse(columns);
    }
    return columns;
  }

  [[noreturn]] void fail_with_choices(std::string_view problem) const {
    std::vector<std::string> choices;
    const CsvRow& row = header_ != nullptr ? *header_ : rows_[leading_rows];
    choices.reserve(row.cells.size());
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      choices.push_back(fmt::format("{} ({})", column + 1, text::excerpt(row.cells[column])));
    }
    throw Error(fmt::format("{}: {}; choose by number or heading with {} and {} from: {}", name_,
                            problem, setting("source"), setting("target"),
                            fmt::join(choices, ", ")));
  }

 private:
  /// Takes the likeliest of the rows above the pairs. Those start with a full row that is no
  /// header; a title of several cells may look so too, but then a row that names two things follows
  /// closely.
  void find_header(std::string_view source, std::string_view target) {
    const std::size_t full = commonest(
        rows_, 0, [](const CsvRow& row) { return std::max<std::size_t>(filled_cells(row), 2); });
    std::size_t needed = enough_evidence;
    std::size_t full_rows = 0;
    // The last row is a pair, unless it is the only one.
    const std::size_t searched = std::clamp<std::size_t>(rows_.size() - 1, 1, most_title_rows);
    for (std::size_t row = 0; row < searched; ++row) {
      const std::size_t evidence = header_evidence(rows_[row], source, target);
      if (evidence >= needed) {
        header_ = &rows_[row];
        leading_rows = row + 1;
        needed = std::max(evidence, 2 * enough_evidence);
      } else if (filled_cells(rows_[row]) >= full) {
        if (header_ != nullptr || ++full_rows > most_full_title_rows) return;
        needed = 2 * enough_evidence;
      }
    }
  }

  std::string_view heading(std::size_t column) const {
    if (header_ == nullptr || column >= header_->cells.size()) return {};
    return header_->cells[column];
  }

  /// Each language may have its own, which then follows it.
  std::optional<std::size_t> status_for(std::size_t target) const {
    for (std::size_t step = 1; step < width; ++step) {
      if (const std::size_t column = (target + step) % width; is_status(heading(column)))
        return column;
    }
    return {};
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
  return table.layout({table.column_named(source), table.column_named(target)},
                      [&](std::string_view problem) { table.fail_with_choices(problem); });
}

CsvLayout find_layout_for(const CsvRows& rows, const BySide<std::string>& languages) {
  if (rows.ahead().empty()) return {};
  const Table table(rows, "", "");
  BySide<std::optional<std::size_t>> given{table.column_in(languages.source),
                                           table.column_in(languages.target)};
  if (given.source == given.target) given = {};
  CsvLayout layout = table.layout(given, [&](std::string_view problem) {
    throw Error(fmt::format("{}: {}; head the two that count with 'source' and 'target'",
                            rows.name(), problem));
  });
  for (const Side side : both_sides) {
    const std::string wanted = read_heading(languages[side]).language;
    if (wanted.empty() || layout.languages[side].empty() ||
        are_akin(layout.languages[side], wanted))
      continue;
    throw Error(fmt::format(
        "{0}: has no column in the bitext's {1} language, {2}; if one is, head it with '{1}'",
        rows.name(), name_of(side), languages[side]));
  }
  return layout;
}

void fit_to(const CsvLayout& layout, const std::string& file, CsvRow& row) {
  if (row.cells.size() > layout.width) {
    throw io::BadLine(file, row.line,
                      fmt::format("found {} cells in a table of {} columns; put quotation marks "
                                  "around a cell that holds the separator",
                                  row.cells.size(), layout.width));
  }
  row.cells.resize(layout.width);
}

bool is_fuzzy(const CsvLayout& layout, const CsvRow& row) {
  return layout.fuzzy &&
         text::is_among(text::fold_case(row.cells[*layout.fuzzy]), "true yes y 1 x fuzzy");
}

}  // namespace interlin::aligner
