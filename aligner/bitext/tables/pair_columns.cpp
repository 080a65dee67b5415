#include "aligner/bitext/tables/pair_columns.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aligner/bitext/languages.hpp"
#include "aligner/bitext/tables/heading.hpp"
#include "aligner/bitext/term_base.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

using io::Look;
using Kind = Heading::Kind;

bool is_named(std::string_view cell, std::string_view name) {
  return !name.empty() && canonical_tag(cell) == canonical_tag(name);
}

bool has_letters(std::string_view cell) {
  return std::ranges::any_of(text::characters_of(text::first_characters(cell, 200)),
                             text::is_letter);
}

/// What a row's cells would mean as headings. Two that mean the same, such as "Spanish, español",
/// translate each other and count once.
struct Meanings {
  explicit Meanings(const io::Row& row) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      const std::string_view cell = row.trimmed(column);
      if (cell.empty()) continue;
      const Heading heading = read_heading(cell);
      const std::string folded = text::fold_case(cell);
      kinds.insert(heading.kind);
      if (heading.kind == Kind::unknown) {
        has_short_unknown =
            has_short_unknown || (cell.size() <= 3 && text::is_ascii(cell) && has_letters(cell));
        continue;
      }
      const bool is_name = heading.kind == Kind::language && cell.find('(') == cell.npos;
      const bool is_new = all.insert(is_name ? heading.language : folded).second;
      strong += is_new && heading.kind >= Kind::language ? 1 : 0;
      codes += is_new && heading.kind == Kind::code ? 1 : 0;
      is_capitalised =
          is_capitalised || (is_name && !text::is_lower_case(text::first_character(cell)));
      names_a_setting =
          names_a_setting || (heading.kind >= Kind::source && folded.ends_with("language"));
    }
  }

  std::set<std::string> all;
  std::set<Kind> kinds;
  /// Those that name a language or a side.
  std::size_t strong = 0;
  std::size_t codes = 0;
  bool has_short_unknown = false;
  bool is_capitalised = false;
  bool names_a_setting = false;
};

class PairTable {
 public:
  PairTable(io::TableReader& table, const BySide<std::string>& wanted) : table_(table) {
    table.find_header([&](const io::Row& row) { return look_at(row, wanted); });
    for (std::size_t column = 0; column < table.width(); ++column)
      headings_.push_back(read_heading(table.header().trimmed(column)));
  }

  /// The only one with this heading or language.
  std::optional<std::size_t> column_in(std::string_view name) const {
    const std::string language = read_heading(name).language;
    std::vector<std::size_t> of_language;
    for (std::size_t column = 0; column < headings_.size(); ++column) {
      if (is_named(table_.header().text(column), name) || is_named(headings_[column].tag, name))
        return column;
      if (!language.empty() && headings_[column].language == language)
        of_language.push_back(column);
    }
    return of_language.size() == 1 ? std::optional(of_language.front()) : std::nullopt;
  }

  /// Takes a side that is not `given` from the other candidates, or else fails with the `remedy`.
  PairColumns columns(const BySide<std::optional<std::size_t>>& given,
                      std::string_view remedy) const {
    std::vector<std::size_t> others = candidates();
    std::erase_if(others, [&](std::size_t column) {
      return column == given.source || column == given.target;
    });
    const std::size_t open = (given.source ? 0 : 1) + (given.target ? 0 : 1);
    if (open > 0 && others.size() != open) {
      table_.fail_with_columns(fmt::format("has {} than two columns of text; {}",
                                           others.size() > open ? "more" : "fewer", remedy));
    }
    const std::size_t source = given.source ? *given.source : others.front();
    const std::size_t target = given.target ? *given.target : others.back();
    if (source == target)
      table_.fail_with_columns(fmt::format("one column cannot be both sides; {}", remedy));
    return {{source, target},
            {language_of(source), language_of(target)},
            table_.column_headed("fuzzy"),
            status_for(target),
            table_.column_headed(id_heading),
            table_.column_headed(state_heading),
            table_.column_headed(codes_heading)};
  }

 private:
  /// A header names two things. One word that could be a heading may as well be a word to
  /// translate, and under a full row it takes more, since that row would be lost as a title.
  Look look_at(const io::Row& row, const BySide<std::string>& wanted) {
    if (row.filled() < 2) return Look::data_or_title;
    if (first_full_row_ == 0) first_full_row_ = row.number;
    const Meanings meanings(row);
    const bool is_first = row.number == first_full_row_;
    const auto is_wanted = [&](const io::Cell& cell) {
      return std::ranges::any_of(both_sides, [&](Side side) {
        return is_named(cell.text, wanted[side]) && !text::number_in<std::size_t>(wanted[side]);
      });
    };
    if (meanings.names_a_setting && meanings.kinds.contains(Kind::language))
      return Look::data_or_title;
    if (meanings.kinds.contains(Kind::source) && meanings.kinds.contains(Kind::target) &&
        !table_.has_header())
      return Look::sure_header;
    if (meanings.strong >= 2) return Look::header;
    if (table_.has_header()) return Look::data;
    if (std::ranges::any_of(row.cells, is_wanted)) return Look::header;
    if (!is_first)
      return meanings.strong + meanings.codes >= 2 ? Look::doubtful : Look::data_or_title;
    if (meanings.all.size() >= 2 || (!meanings.all.empty() && heads_numbers(row)))
      return Look::header;
    if (!meanings.kinds.contains(Kind::unknown)) return Look::data_or_title;
    if (meanings.is_capitalised) return Look::header;
    return meanings.strong > 0 || (meanings.codes > 0 && meanings.has_short_unknown)
               ? Look::doubtful
               : Look::data_or_title;
  }

  /// Whether a row has a word above a column of numbers.
  bool heads_numbers(const io::Row& row) const {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (has_letters(row.text(column)) && mostly(column, std::not_fn(has_letters))) return true;
    }
    return false;
  }

  /// The columns that could be a side, a source before a target.
  std::vector<std::size_t> candidates() const {
    std::vector<std::size_t> columns(headings_.size());
    std::iota(columns.begin(), columns.end(), 0);
    const auto kind = [&](std::size_t column) { return headings_[column].kind; };
    const auto is_id = [&](std::size_t column) {
      return is_named(table_.header().text(column), "id");
    };
    const auto narrow = [&](auto is_unlikely) {
      std::vector<std::size_t> rest = columns;
      std::erase_if(rest, is_unlikely);
      if (rest.size() >= 2) columns = rest;
    };
    narrow([&](std::size_t column) {
      return kind(column) < Kind::code && !mostly(column, has_letters);
    });
    narrow([&](std::size_t column) { return is_about_use(column); });
    narrow(is_id);  // "id" is also the code of Indonesian.
    std::erase_if(columns, [&](std::size_t column) {
      return is_id(column) ? holds_identifiers(column) : kind(column) == Kind::other;
    });
    narrow(
        [&](std::size_t column) { return kind(column) < Kind::code && holds_identifiers(column); });
    narrow([&](std::size_t column) { return kind(column) < Kind::source; });
    if (columns.size() == 2 && kind(columns[1]) == Kind::source && kind(columns[0]) != Kind::source)
      std::ranges::reverse(columns);
    return columns;
  }

  std::string language_of(std::size_t column) const {
    return headings_[column].tag.empty() ? headings_[column].language : headings_[column].tag;
  }

  /// Each language may have its own, which then follows it.
  std::optional<std::size_t> status_for(std::size_t target) const {
    for (std::size_t step = 1; step < headings_.size(); ++step) {
      const std::size_t column = (target + step) % headings_.size();
      if (is_status(table_.header().text(column))) return column;
    }
    return {};
  }

  /// Whether more than half of the column's filled cells pass a test.
  template <class Test>
  bool mostly(std::size_t column, Test test) const {
    std::ptrdiff_t lead = 0;
    for (const io::Row& row : table_.ahead()) {
      if (row.role == io::Row::Role::data && !row.trimmed(column).empty())
        lead += test(row.trimmed(column)) ? 1 : -1;
    }
    return lead > 0;
  }

  /// Whether it says which terms of a glossary are to be used.
  bool is_about_use(std::size_t column) const {
    return status_named(table_.header().text(column)) == TermStatus::forbidden ||
           mostly(column, [](std::string_view cell) {
             return status_in(cell) != TermStatus::unknown || says_yes(cell) || says_no(cell);
           });
  }

  bool holds_identifiers(std::size_t column) const {
    return mostly(column, [](std::string_view cell) {
      return text::is_ascii(cell) && cell.find(' ') == cell.npos &&
             cell.find_first_of("0123456789_") != cell.npos;
    });
  }

  io::TableReader& table_;
  std::vector<Heading> headings_;
  std::size_t first_full_row_ = 0;
};

bool is_empty(const io::TableReader& table) {
  return std::ranges::all_of(table.ahead(), [](const io::Row& row) { return row.filled() == 0; });
}

}  // namespace

State PairColumns::state_of(const io::Row& row) const {
  if (const auto named = state ? value_named(row.trimmed(*state), state_names) : std::nullopt;
      named && named != State::bad_line)
    return *named;
  if (row.trimmed(sides.source).empty() || row.trimmed(sides.target).empty())
    return State::empty_side;
  const bool is_fuzzy =
      fuzzy && (says_yes(row.text(*fuzzy)) || text::fold_case(row.trimmed(*fuzzy)) == "fuzzy");
  return is_fuzzy ? State::fuzzy : State::pair;
}

PairColumns find_pair_columns(io::TableReader& table, const BySide<std::string>& wanted) {
  if (is_empty(table)) return {{0, 1}};
  const PairTable pairs(table, wanted);
  const std::string remedy = fmt::format("choose by number or heading with {} and {}",
                                         setting("source"), setting("target"));
  BySide<std::optional<std::size_t>> given;
  for (const Side side : both_sides) {
    if (wanted[side].empty()) continue;
    given[side] = table.column_named(wanted[side]);
    if (!given[side]) given[side] = pairs.column_in(wanted[side]);
    if (!given[side])
      table.fail_with_columns(fmt::format("has no single column '{}'; {}", wanted[side], remedy));
  }
  return pairs.columns(given, remedy);
}

PairColumns find_glossary_columns(io::TableReader& table, const BySide<std::string>& languages) {
  if (is_empty(table)) return {{0, 1}};
  const PairTable pairs(table, {});
  if (!table.has_header() && table.separator() == '\t') return {{0, 1}};
  BySide<std::optional<std::size_t>> given{pairs.column_in(languages.source),
                                           pairs.column_in(languages.target)};
  if (given.source == given.target) given = {};
  PairColumns columns = pairs.columns(given, "head the two that count with 'source' and 'target'");
  for (const Side side : both_sides) {
    const std::string wanted = read_heading(languages[side]).language;
    const std::string& found = columns.languages[side];
    if (wanted.empty() || found.empty() || are_akin(Language(found).code, wanted)) continue;
    throw Error(fmt::format(
        "{0}: has no column in the bitext's {1} language, {2}; if one is, head it with '{1}'",
        table.name(), name_of(side), languages[side]));
  }
  return columns;
}

void UnreadColumns::add(const io::Row& row) {
  is_filled_.resize(std::max(is_filled_.size(), row.cells.size()));
  for (std::size_t column = 0; column < row.cells.size(); ++column)
    is_filled_[column] = is_filled_[column] || !row.trimmed(column).empty();
}

std::vector<std::string> UnreadColumns::notes(const io::TableReader& table,
                                              const PairColumns& read) const {
  const std::set<std::optional<std::size_t>> used{read.sides.source, read.sides.target, read.fuzzy,
                                                  read.id,           read.state,        read.codes};
  std::vector<std::string> unread;
  for (std::size_t column = 0; column < is_filled_.size(); ++column) {
    if (is_filled_[column] && !used.contains(column))
      unread.push_back(table.describe_column(column));
  }
  std::vector<std::string> lines = table.notes();
  if (!unread.empty())
    lines.push_back(fmt::format("{}: columns that are not taken for pairs: {}", table.name(),
                                fmt::join(unread, ", ")));
  return lines;
}

}  // namespace interlin::aligner
