#include "aligner/dictionary/export.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "aligner/formats/languages.hpp"
#include "aligner/workflow/result_lines.hpp"
#include "interlin/text/escape.hpp"

namespace interlin::aligner {
namespace {

using text::append_csv_cell;
using text::could_be_formula;

struct Cell {
  std::string_view column;
  std::string text;
  bool is_number = false;
};

Cell number(std::string_view column, double value) {
  return {column, fmt::format("{:.4f}", value), true};
}

std::string on_one_line(std::string_view text) {
  std::string line;
  append_on_one_line(line, text);
  return line;
}

bool are_tagged(std::span<const Entry> entries) {
  return !entries.empty() && !entries.front().source_pos.empty();
}

std::vector<Cell> cells_of(const Entry& entry, bool tagged) {
  std::vector<Cell> cells = {{"source", entry.source},
                             {"target", entry.target},
                             number("probability", entry.probability),
                             {"count", std::to_string(entry.count), true},
                             number("reverse_probability", entry.reverse_probability),
                             number("confidence", entry.confidence),
                             {"source_example", entry.source_example},
                             {"target_example", entry.target_example}};
  if (tagged) {
    cells.insert(cells.end(), {{"source_pos", entry.source_pos}, {"target_pos", entry.target_pos}});
  }
  return cells;
}

/// Writes the header and the entries, with `append(line, text)` writing each cell.
template <class Append>
void write_table(std::span<const Entry> entries, char separator, std::string_view line_end,
                 const LineSink& sink, Append append) {
  std::string line;
  const auto write_row = [&](const Entry& entry, bool header) {
    line.clear();
    for (const Cell& cell : cells_of(entry, are_tagged(entries))) {
      append(line, on_one_line(header ? cell.column : cell.text));
      line += separator;
    }
    line.pop_back();
    sink(line += line_end);
  };
  write_row({}, true);
  for (const Entry& entry : entries) write_row(entry, false);
}

std::string xml(std::string_view text) { return text::escape_xml(on_one_line(text)); }

std::string tag_for(std::string_view language) {
  return xml(language.empty() ? std::string(undetermined_language) : conventional_tag(language));
}

std::string tbx_term(std::string_view language, std::string_view term, std::string_view pos,
                     std::string_view example) {
  static const std::map<std::string_view, std::string_view> tbx_names = {{"NOUN", "noun"},
                                                                         {"PROPN", "properNoun"},
                                                                         {"VERB", "verb"},
                                                                         {"ADJ", "adjective"},
                                                                         {"ADV", "adverb"}};
  const std::string note = pos.empty()
                               ? ""
                               : fmt::format(R"(<termNote type="partOfSpeech">{}</termNote>)",
                                             tbx_names.contains(pos) ? tbx_names.at(pos) : "other");
  return fmt::format(
      R"(    <langSet xml:lang="{}"><tig><term>{}</term>{}<descrip type="context">{}</descrip></tig></langSet>)",
      tag_for(language), xml(term), note, xml(example));
}

}  // namespace

void write_tsv(std::span<const Entry> entries, const LineSink& sink) {
  write_table(entries, '\t', "\n", sink, text::append_tsv_cell);
}

void write_csv(std::span<const Entry> entries, const LineSink& sink) {
  sink("\uFEFF");
  write_table(entries, ',', "\r\n", sink, append_csv_cell);
}

void write_json_lines(std::span<const Entry> entries, const LineSink& sink) {
  for (const Entry& entry : entries) {
    std::string line;
    for (const Cell& cell : cells_of(entry, are_tagged(entries))) {
      line += fmt::format(R"({}"{}":{})", line.empty() ? '{' : ',', cell.column,
                          cell.is_number ? cell.text : "");
      if (!cell.is_number) text::append_json_string(line, cell.text);
    }
    sink(line + "}\n");
  }
}

void write_glossary(std::span<const Entry> entries, char separator, const LineSink& sink) {
  std::set<std::string> written;
  for (const Entry& entry : entries) {
    if (could_be_formula(entry.source) || could_be_formula(entry.target)) continue;
    if (!written.insert(text::fold_case(entry.source)).second) continue;
    std::string line;
    for (const std::string& term : {on_one_line(entry.source), on_one_line(entry.target)}) {
      if (!line.empty()) line += separator;
      if (separator == ',') {
        append_csv_cell(line, term);
      } else {
        line += term;
      }
    }
    sink(line + '\n');
  }
}

void write_tbx(std::span<const Entry> entries, const BySide<std::string>& languages,
               const LineSink& sink) {
  sink(fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE martif SYSTEM "TBXBasiccoreStructV02.dtd">
<martif type="TBX-Basic" xml:lang="{}">
<martifHeader>
  <fileDesc><sourceDesc><p>Extracted from a bitext by Interlin</p></sourceDesc></fileDesc>
  <encodingDesc><p type="XCSURI">TBXBasicXCSV02.xcs</p></encodingDesc>
</martifHeader>
<text><body>
)",
                   tag_for(languages.source)));
  for (std::size_t number = 0; const Entry& entry : entries) {
    sink(fmt::format(
        R"(  <termEntry id="e{}">
    <note>probability {:.2f}, count {}, confidence {:.2f}</note>
{}
{}
  </termEntry>
)",
        ++number, entry.probability, entry.count, entry.confidence,
        tbx_term(languages.source, entry.source, entry.source_pos, entry.source_example),
        tbx_term(languages.target, entry.target, entry.target_pos, entry.target_example)));
  }
  sink("</body></text>\n</martif>\n");
}

}  // namespace interlin::aligner
