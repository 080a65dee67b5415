#include "aligner/formats/word_lists.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/core.h>

#include "aligner/formats/csv_layout.hpp"
#include "aligner/formats/formats.hpp"
#include "aligner/formats/heading.hpp"
#include "aligner/formats/pair_reader.hpp"
#include "aligner/formats/tbx_reader.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/text/escape.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

using Entries = std::vector<BySide<std::string>>;

constexpr std::string_view plain_header = "source\ttarget";

/// Without the apostrophe that keeps a spreadsheet from taking it for a formula.
std::string_view term_in(std::string_view cell) {
  cell = text::trim(cell);
  return cell.starts_with('\'') && text::could_be_formula(cell.substr(1)) ? cell.substr(1) : cell;
}

void add_entry(Entries& entries, std::string_view source, std::string_view target) {
  source = term_in(source);
  target = term_in(target);
  if (!source.empty() && !target.empty())
    entries.push_back({std::string(source), std::string(target)});
}

void add_lines(Entries& entries, io::LineReader lines) {
  for (std::string_view line; lines.next(line);) {
    if (text::trim(line).empty() ||
        (lines.line_number() == 1 && text::fold_case(line).starts_with(plain_header))) {
      continue;
    }
    std::string_view separator = line.find('\t') != std::string_view::npos ? "\t" : bars;
    if (line.find(separator) == std::string_view::npos) separator = " ";
    const std::size_t at = line.find(separator);
    if (at == std::string_view::npos) {
      lines.fail("found no translation; write the source, a tab and the target");
    }
    const std::string_view rest = line.substr(at + separator.size());
    add_entry(entries, line.substr(0, at), rest.substr(0, rest.find('\t')));
  }
}

Entries read_pairs(const BitextFiles& files) {
  Entries entries;
  if (holds_raw_records(format_of(files))) {
    const auto records = open_records(files);
    for (Record record; records->next(record);) add_entry(entries, record.source, record.target);
  } else {
    add_lines(entries, io::LineReader(files.paths.front(), {.encoding = files.encoding}));
  }
  return entries;
}

/// Tab-separated lines are plain text, unless a spreadsheet's headings stand above them.
bool is_spreadsheet(const std::string& path, const BySide<std::string>& languages,
                    const std::string& encoding) {
  const BitextFormat format = format_by_extension(path);
  if (holds_raw_records(format)) return format == BitextFormat::csv;
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return false;
  io::LineReader lines(path, {.encoding = encoding});
  std::string_view line;
  for (bool has_more = true; has_more && text::trim(line).empty();) has_more = lines.next(line);
  const std::vector<std::string_view> cells = text::split(line, '\t');
  const auto names_a_side = [&](std::string_view cell) {
    const Heading heading = read_heading(cell);
    const auto is_of = [&](Side side) {
      return heading.language == read_heading(languages[side]).language;
    };
    return heading.kind == Heading::Kind::code ? std::ranges::any_of(both_sides, is_of)
                                               : heading.kind >= Heading::Kind::generic;
  };
  // As `dictionary` and `terms` write it, without quotation marks.
  const bool is_ours =
      text::fold_case(line).starts_with(plain_header) && std::ranges::none_of(cells, is_status);
  return !is_ours && std::ranges::count_if(cells, names_a_side) >= 2;
}

bool forbids(std::string_view status) {
  constexpr std::array words{"deprecated",  "superseded", "forbidden", "prohibited",
                             "banned",      "rejected",   "obsolete",  "notrecommended",
                             "notapproved", "donotuse"};
  std::string folded = text::fold_case(status);
  std::erase(folded, ' ');
  return std::ranges::any_of(words, [&](const char* word) { return folded.starts_with(word); });
}

Entries read_spreadsheet(const std::string& path, const BySide<std::string>& languages,
                         const std::string& encoding) {
  io::CsvRows rows(path, {.encoding = encoding});
  const CsvLayout layout = find_layout_for(rows, languages);
  Entries entries;
  io::CsvRow row;
  for (std::size_t index = 0; rows.next(row); ++index) {
    if (index < layout.leading_rows) continue;
    fit_to(layout, rows.name(), row);
    if (is_fuzzy(layout, row) || (layout.status && forbids(row.cells[*layout.status]))) continue;
    add_entry(entries, row.cells[layout.source], row.cells[layout.target]);
  }
  return entries;
}

bool is_tbx(const std::string& path) {
  return text::is_among(io::format_extension(path), "tbx xml");
}

Entries read_entries(const std::string& path, const BySide<std::string>& languages,
                     const std::string& encoding) {
  if (is_tbx(path)) return read_tbx(path, languages);
  if (is_spreadsheet(path, languages, encoding)) return read_spreadsheet(path, languages, encoding);
  return read_pairs({.paths = {path}, .encoding = encoding});
}

}  // namespace

Entries read_seeds(const std::string& path, const BySide<std::string>& languages,
                   const std::string& encoding, Progress& progress) {
  Entries seeds = read_entries(path, languages, encoding);
  const std::size_t longer = std::erase_if(seeds, [](const auto& seed) {
    return (seed.source + seed.target).find(' ') != std::string::npos;
  });
  if (seeds.empty()) {
    throw Error(fmt::format(
        "{}: holds no pair of single words; write the source, a tab and the target on each line",
        path));
  }
  progress.note(
      fmt::format("seed entries: {}; left out for having several words: {}", seeds.size(), longer));
  return seeds;
}

Entries read_glossary(const std::string& path, const BySide<std::string>& languages,
                      const std::string& encoding) {
  Entries entries = read_entries(path, languages, encoding);
  if (!entries.empty()) return entries;
  throw Error(fmt::format("{}: holds no term with a translation{}", path,
                          is_tbx(path) ? " in the bitext's two languages" : ""));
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
