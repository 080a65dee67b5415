#include "aligner/glossary/dictionary/export.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include <fmt/format.h>

#include "aligner/bitext/languages.hpp"
#include "interlin/text/escape.hpp"

namespace interlin::aligner {
namespace {

io::Cell share(double value) { return io::shown_number(fmt::format("{:.4f}", value)); }

std::string listed(std::span<const FormCount> variants) {
  std::string list;
  for (const FormCount& form : variants)
    list += fmt::format("{}{} ({})", list.empty() ? "" : "; ", form.text, form.count);
  return list;
}

using text::escape_xml;

std::string tag_for(std::string_view language) {
  return escape_xml(language.empty() ? std::string(undetermined_language) : tag_for_files(language),
                    true);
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
      variants.size() > 1 ? "<note>forms: " + escape_xml(listed(variants)) + "</note>" : "";
  return fmt::format(R"(<tig><term>{}</term>{}<descrip type="context">{}</descrip>{}</tig>)",
                     escape_xml(term), note, escape_xml(example), forms);
}

}  // namespace

void write_rows(std::span<const Entry> entries, bool is_glossary, io::TableFormat format,
                const io::Sink& sink) {
  const bool tagged = std::ranges::any_of(entries, [](const Entry& entry) {
    return !entry.source_pos.empty() || !entry.target_pos.empty();
  });
  std::vector<std::string> headings{
      "source",     "target",         "probability",   "count", "reverse_probability",
      "confidence", "source_example", "target_example"};
  if (is_glossary) headings.insert(headings.end(), {"source_variants", "target_variants"});
  if (tagged) headings.insert(headings.end(), {"source_pos", "target_pos"});
  io::TableWriter table(format, sink);
  table.write_header(headings);
  for (const Entry& entry : entries) {
    std::vector<io::Cell> cells{{entry.source},
                                {entry.target},
                                share(entry.probability),
                                io::shown_number(std::to_string(entry.count)),
                                share(entry.reverse_probability),
                                share(entry.confidence),
                                {entry.source_example},
                                {entry.target_example}};
    if (is_glossary)
      cells.insert(cells.end(), {{listed(entry.variants.source)}, {listed(entry.variants.target)}});
    if (tagged) cells.insert(cells.end(), {{entry.source_pos}, {entry.target_pos}});
    table.write(cells);
  }
  table.finish();
}

void write_glossary(std::span<const Entry> entries, io::TableFormat format, const io::Sink& sink) {
  std::set<std::string> written;
  io::TableWriter table(format, sink);
  for (const Entry& entry : entries) {
    if (written.insert(text::fold_case(entry.source)).second)
      table.write(std::array<io::Cell, 2>{{{entry.source}, {entry.target}}});
  }
  table.finish();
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
