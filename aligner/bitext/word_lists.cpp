#include "aligner/bitext/word_lists.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/core.h>

#include "aligner/bitext/formats.hpp"
#include "aligner/bitext/lines/pair_reader.hpp"
#include "aligner/bitext/tables/pair_columns.hpp"
#include "aligner/bitext/xml/tbx_reader.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

using Entries = std::vector<BySide<std::string>>;

/// Quotation marks around a whole cell are no part of its term.
std::string_view term_in(std::string_view cell) {
  cell = text::trim(cell);
  const bool is_quoted =
      cell.size() > 2 && cell.starts_with('"') && cell.find('"', 1) == cell.size() - 1;
  return is_quoted ? cell.substr(1, cell.size() - 2) : cell;
}

void add_entry(Entries& entries, std::string_view source, std::string_view target) {
  source = term_in(source);
  target = term_in(target);
  if (!source.empty() && !target.empty())
    entries.push_back({std::string(source), std::string(target)});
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

bool forbids(std::string_view status) {
  constexpr std::array words{"deprecated",  "superseded", "forbidden", "prohibited",
                             "banned",      "rejected",   "obsolete",  "notrecommended",
                             "notapproved", "donotuse"};
  std::string folded = text::fold_case(status);
  std::erase(folded, ' ');
  return std::ranges::any_of(words, [&](const char* word) { return folded.starts_with(word); });
}

Entries read_table(io::TableReader& table, const BySide<std::string>& languages,
                   Progress& progress) {
  const PairColumns columns = find_glossary_columns(table, languages);
  Entries entries;
  UnreadColumns unread;
  std::map<std::string_view, std::size_t> left_out;
  for (io::Row row; table.next(row);) {
    if (row.role != io::Row::Role::data || row.filled() == 0) continue;
    if (table.has_header() || table.separator() != '\t') table.require_fit(row, wide_row_remedy);
    unread.add(row);
    if (const State state = columns.state_of(row); state != State::pair) {
      ++left_out[name_in(state_names, state)];
    } else if (columns.status && forbids(row.text(*columns.status))) {
      ++left_out["deprecated"];
    } else {
      add_entry(entries, row.text(columns.sides.source), row.text(columns.sides.target));
    }
  }
  for (const std::string& line : unread.notes(table, columns)) progress.note(line);
  for (const auto& [reason, count] : left_out)
    progress.note(fmt::format("{}: left out: {} {}", table.name(), count, reason));
  return entries;
}

bool is_tbx(const std::string& path) {
  return text::is_among(io::format_extension(path), "tbx xml");
}

Entries read_entries(const GlossaryFile& file, const BySide<std::string>& languages,
                     Progress& progress) {
  if (is_tbx(file.path)) return read_tbx(file.path, languages, file.encoding);
  const BitextFormat format = format_by_extension(file.path);
  if (format == BitextFormat::jsonl || (holds_raw_records(format) && !is_table(format)))
    return read_records(file);
  io::TableReader table(file.path, {format == BitextFormat::xlsx, file.encoding, file.table,
                                    format == BitextFormat::csv ? "\t;," : "\t", "glossary_"});
  return is_table(format) || table.separator() != 0 ? read_table(table, languages, progress)
                                                    : read_lines(table);
}

}  // namespace

Entries read_seeds(const GlossaryFile& file, const BySide<std::string>& languages,
                   Progress& progress) {
  Entries seeds = read_entries(file, languages, progress);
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

Entries read_glossary(const GlossaryFile& file, const BySide<std::string>& languages,
                      Progress& progress) {
  Entries entries = read_entries(file, languages, progress);
  if (!entries.empty()) return entries;
  throw Error(fmt::format("{}: holds no term with a translation{}", file.path,
                          is_tbx(file.path) ? " in the bitext's two languages" : ""));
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
