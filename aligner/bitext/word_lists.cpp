#include "aligner/bitext/word_lists.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aligner/bitext/formats.hpp"
#include "aligner/bitext/lines/pair_reader.hpp"
#include "aligner/bitext/tables/pair_columns.hpp"
#include "aligner/bitext/xml/tbx_reader.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

using Entries = std::vector<TermPair>;

/// Quotation marks around a whole cell are no part of its term.
std::string_view term_in(std::string_view cell) {
  cell = text::trim(cell);
  const bool is_quoted =
      cell.size() > 2 && cell.starts_with('"') && cell.find('"', 1) == cell.size() - 1;
  return is_quoted ? cell.substr(1, cell.size() - 2) : cell;
}

bool lacks_a_side(const TermPair& entry) {
  return entry.text.source.empty() || entry.text.target.empty();
}

void add_entry(Entries& entries, std::string_view source, std::string_view target,
               bool is_forbidden = false) {
  source = term_in(source);
  target = term_in(target);
  if (!source.empty() || !target.empty())
    entries.push_back({{std::string(source), std::string(target)}, is_forbidden});
}

Entries read_records(const GlossaryFile& file) {
  Entries entries;
  PairCursor pairs(open_records(BitextFiles{{file.path}, {.encoding = file.encoding}}));
  BySide<std::string> buffers;
  for (Segment pair; pairs.next(pair);)
    add_entry(entries, pair.words(Side::source, buffers.source),
              pair.words(Side::target, buffers.target));
  return entries;
}

/// Text without a tab has `|||` or a space between the two sides of each line.
Entries read_lines(io::TableReader& table) {
  Entries entries;
  for (io::Row row; table.next(row);) {
    const std::string_view line = text::trim(row.bytes);
    const std::string_view separator = row.cells.size() > 1           ? "\t"
                                       : line.find(bars) != line.npos ? bars
                                                                      : " ";
    const std::size_t at = line.find(separator);
    if (line.empty()) continue;
    if (at == std::string_view::npos)
      throw io::BadLine(table.name(), row.place(),
                        "found no translation; write the source, a tab and the target");
    add_entry(entries, line.substr(0, at), line.substr(at + separator.size()));
  }
  return entries;
}

/// Tells from a row's other cells whether its translation may be used.
class StatusReader {
 public:
  StatusReader(const io::TableReader& table, const PairColumns& columns)
      : table_(table), columns_(columns) {}

  void add(const io::Row& row, Entries& entries) {
    const std::string_view source = row.text(columns_.sides.source);
    bool is_forbidden = false;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (column == columns_.sides.source || column == columns_.sides.target) continue;
      is_forbidden = forbids(row, column) || is_forbidden;
      const std::string_view cell = row.trimmed(column);
      // A column with such a heading ticks the row's term, or else names others.
      if (!is_of_bans(column) || says_yes(cell) || says_no(cell) ||
          status_in(cell) != TermStatus::unknown)
        continue;
      std::string terms(cell);
      std::ranges::replace_if(
          terms, [](char each) { return each == ',' || each == '|' || each == '\n'; }, ';');
      for (const std::string_view term : text::split(terms, ';'))
        add_entry(entries, source, term, true);
    }
    add_entry(entries, source, row.text(columns_.sides.target), is_forbidden);
  }

  void report(Progress& progress) const {
    constexpr std::size_t most_named = 10;
    if (unknown_.empty()) return;
    progress.warn(fmt::format(
        "{}: terms with an unknown status count as allowed; write 'forbidden' for those that are "
        "not: {}",
        table_.name(),
        fmt::join(unknown_.begin(),
                  std::next(unknown_.begin(), std::min(unknown_.size(), most_named)), ", ")));
  }

 private:
  bool is_of_bans(std::size_t column) const {
    const std::string_view heading = table_.header().trimmed(column);
    return status_named(heading) == TermStatus::forbidden ||
           status_in(heading.substr(heading.rfind(' ') + 1)) == TermStatus::forbidden;
  }

  bool forbids(const io::Row& row, std::size_t column) {
    const std::string_view cell = row.trimmed(column);
    if (column == columns_.status) {
      if (status_named(cell) == TermStatus::unknown) unknown_.emplace(text::excerpt(cell));
      return status_named(cell) == TermStatus::forbidden;
    }
    if (is_of_bans(column) && says_yes(cell)) return true;
    return status_in(cell) == TermStatus::forbidden ||
           (says_no(cell) && text::is_among(text::fold_case(table_.header().trimmed(column)),
                                            "allowed permitted approved use"));
  }

  const io::TableReader& table_;
  const PairColumns& columns_;
  std::set<std::string> unknown_;
};

TermBase read_table(io::TableReader& table, const BySide<std::string>& languages,
                    Progress& progress) {
  const PairColumns columns = find_glossary_columns(table, languages);
  TermBase base{{}, columns.languages};
  StatusReader statuses(table, columns);
  UnreadColumns unread;
  std::map<std::string_view, std::size_t> left_out;
  for (io::Row row; table.next(row);) {
    if (row.role != io::Row::Role::data || row.filled() == 0) continue;
    if (table.has_header() || table.separator() != '\t') table.require_fit(row, wide_row_remedy);
    unread.add(row);
    const State state = columns.state_of(row);
    if (state != State::pair) ++left_out[name_in(state_names, state)];
    if (state == State::pair || state == State::empty_side) statuses.add(row, base.entries);
  }
  statuses.report(progress);
  for (const std::string& line : unread.notes(table, columns)) progress.note(line);
  for (const auto& [reason, count] : left_out)
    progress.note(fmt::format("{}: left out: {} {}", table.name(), count, reason));
  return base;
}

bool is_tbx(const std::string& path) {
  return text::is_among(io::format_extension(path), "tbx xml");
}

io::TableReader open_table(const GlossaryFile& file, BitextFormat format) {
  return {file.path,
          {format == BitextFormat::xlsx, file.encoding, file.table,
           format == BitextFormat::csv ? "\t;," : "\t", "glossary_"}};
}

TermBase read_entries(const GlossaryFile& file, const BySide<std::string>& languages,
                      Progress& progress) {
  if (is_tbx(file.path)) return read_tbx(file.path, languages, file.encoding);
  const BitextFormat format = format_by_extension(file.path);
  if (format == BitextFormat::jsonl || (holds_raw_records(format) && !is_table(format)))
    return {read_records(file), {}};
  io::TableReader table = open_table(file, format);
  return is_table(format) || table.separator() != 0 ? read_table(table, languages, progress)
                                                    : TermBase{read_lines(table), {}};
}

}  // namespace

std::vector<TextPair> read_seeds(const GlossaryFile& file, const BySide<std::string>& languages,
                                 Progress& progress) {
  std::vector<TextPair> seeds;
  for (TermPair& entry : read_entries(file, languages, progress).entries) {
    if (!entry.is_forbidden && !lacks_a_side(entry)) seeds.push_back(std::move(entry.text));
  }
  const std::size_t longer = std::erase_if(seeds, [](const auto& seed) {
    return (seed.source + seed.target).find(' ') != std::string::npos;
  });
  if (seeds.empty()) {
    throw Error(fmt::format(
        "{}: holds no pair of single words; write the source, a tab and the target on each line",
        file.path));
  }
  progress.note(
      fmt::format("seed entries: {}; left out for having several words: {}", seeds.size(), longer));
  return seeds;
}

TermBase read_glossary(const GlossaryFile& file, const BySide<std::string>& languages,
                       Progress& progress) {
  TermBase base = read_entries(file, languages, progress);
  std::erase_if(base.entries, lacks_a_side);
  if (!base.entries.empty()) return base;
  throw Error(fmt::format("{}: holds no term with a translation{}", file.path,
                          is_tbx(file.path) ? " in the bitext's two languages" : ""));
}

std::vector<std::string> read_known_terms(const GlossaryFile& file, Side side,
                                          const BySide<std::string>& languages,
                                          Progress& progress) {
  std::vector<std::string> terms;
  const BitextFormat format = format_by_extension(file.path);
  if (!is_tbx(file.path) &&
      (format == BitextFormat::text || format == BitextFormat::tsv || is_table(format))) {
    io::TableReader table = open_table(file, format);
    const bool is_list = std::ranges::all_of(table.ahead(), [](const io::Row& row) {
      return row.filled() <= 1 && row.text(0).find(bars) == std::string_view::npos;
    });
    for (io::Row row; is_list && table.next(row);) {
      for (const io::Cell& cell : row.cells) terms.emplace_back(term_in(cell.text));
    }
    if (is_list) return terms;
  }
  for (const TermPair& entry : read_entries(file, languages, progress).entries)
    terms.push_back(entry.text[side]);
  return terms;
}

std::vector<std::string> read_word_list(const std::string& path, const std::string& encoding) {
  std::vector<std::string> words;
  io::LineReader lines(path, {.encoding = encoding});
  for (std::string_view line; lines.next(line);) {
    if (!text::trim(line).empty()) words.emplace_back(text::trim(line));
  }
  if (words.empty()) {
    throw Error(fmt::format("{}: holds no words; write one on each line", lines.name()));
  }
  return words;
}

}  // namespace interlin::aligner
