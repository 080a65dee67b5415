#include "aligner/dictionary/export.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "aligner/formats/languages.hpp"
#include "interlin/text/escape.hpp"

namespace interlin::aligner {
namespace {

using text::append_csv_cell;
using text::could_be_formula;

Cell number(std::string_view column, double value) {
  return {column, fmt::format("{:.4f}", value), true};
}

std::string listed(std::span<const FormCount> variants) {
  std::string list;
  for (const auto& [text, count] : variants)
    list += fmt::format("{}{} ({})", list.empty() ? "" : "; ", text, count);
  return list;
}

std::vector<Cell> cells_of(const Entry& entry, bool is_glossary, bool tagged) {
  std::vector<Cell> cells = {{"source", entry.source},
                             {"target", entry.target},
                             number("probability", entry.probability),
                             {"count", std::to_string(entry.count), true},
                             number("reverse_probability", entry.reverse_probability),
                             number("confidence", entry.confidence),
                             {"source_example", entry.source_example},
                             {"target_example", entry.target_example}};
  if (is_glossary) {
    cells.insert(cells.end(), {{"source_variants", listed(entry.variants.source)},
                               {"target_variants", listed(entry.variants.target)}});
  }
  if (tagged) {
    cells.insert(cells.end(), {{"source_pos", entry.source_pos}, {"target_pos", entry.target_pos}});
  }
  return cells;
}

std::string xml(std::string_view text) { return text::escape_xml(text::on_one_line(text)); }

std::string tag_for(std::string_view language) {
  return xml(language.empty() ? std::string(undetermined_language) : tag_for_files(language));
}

std::string tbx_term(std::string_view term, std::string_view pos, std::string_view example,
                     std::span<const FormCount> variants) {
  static const std::map<std::string_view, std::string_view> tbx_names = {{"NOUN", "noun"},
                                                                         {"PROPN", "properNoun"},
                                                                         {"VERB", "verb"},
                                                                         {"ADJ", "adjective"},
                                                                         {"ADV", "adverb"}};
  const std::string note = pos.empty()
                               ? ""
                               : fmt::format(R"(<termNote type="partOfSpeech">{}</termNote>)",
                                             tbx_names.contains(pos) ? tbx_names.at(pos) : "other");
  const std::string forms =
      variants.size() > 1 ? "<note>forms: " + xml(listed(variants)) + "</note>" : "";
  return fmt::format(R"(<tig><term>{}</term>{}<descrip type="context">{}</descrip>{}</tig>)",
                     xml(term), note, xml(example), forms);
}

}  // namespace

void write_rows(std::span<const Entry> entries, bool is_glossary, TableWriter table) {
  const bool tagged = std::ranges::any_of(entries, [](const Entry& entry) {
    return !entry.source_pos.empty() || !entry.target_pos.empty();
  });
  table.write_header(cells_of({}, is_glossary, tagged));
  for (const Entry& entry : entries) table.write(cells_of(entry, is_glossary, tagged));
}

void write_glossary(std::span<const Entry> entries, char separator, const io::Sink& sink) {
  std::set<std::string> written;
  for (const Entry& entry : entries) {
    if (could_be_formula(entry.source) || could_be_formula(entry.target)) continue;
    if (!written.insert(text::fold_case(entry.source)).second) continue;
    std::string line;
    for (const std::string& term :
         {text::on_one_line(entry.source), text::on_one_line(entry.target)}) {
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

void write_tbx(std::span<const Entry> entries, bool is_glossary,
               const BySide<std::string>& languages, const io::Sink& sink) {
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
  for (std::size_t number = 1; !entries.empty(); ++number) {
    const Entry& first = entries.front();
    std::string targets;
    do {
      const Entry& entry = entries.front();
      targets +=
          tbx_term(entry.target, entry.target_pos, entry.target_example, entry.variants.target);
      entries = entries.subspan(1);
    } while (is_glossary && !entries.empty() && entries.front().source == first.source);
    sink(fmt::format(
        R"(  <termEntry id="e{}">
    <note>probability {:.2f}, count {}, confidence {:.2f}</note>
    <langSet xml:lang="{}">{}</langSet>
    <langSet xml:lang="{}">{}</langSet>
  </termEntry>
)",
        number, first.probability, first.count, first.confidence, tag_for(languages.source),
        tbx_term(first.source, first.source_pos, first.source_example, first.variants.source),
        tag_for(languages.target), targets));
  }
  sink("</body></text>\n</martif>\n");
}

}  // namespace interlin::aligner
