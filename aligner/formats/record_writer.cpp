#include "aligner/formats/record_writer.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/core.h>

#include "aligner/formats/languages.hpp"
#include "interlin/text/escape.hpp"

namespace interlin::aligner {
namespace {

/// TMX needs two distinct tags, so an unknown language gets a private one.
std::string tag_of(const BySide<std::string>& languages, Side side) {
  if (languages[side].empty()) return fmt::format("x-{}", name_of(side));
  return text::escape_xml(conventional_tag(languages[side]));
}

void append_unit(std::string& text, const Record& record, const BySide<std::string>& languages) {
  text +=
      record.id.empty() ? "\n<tu>" : fmt::format("\n<tu tuid=\"{}\">", text::escape_xml(record.id));
  for (const Side side : both_sides) {
    fmt::format_to(std::back_inserter(text), "\n  <tuv xml:lang=\"{}\"><seg>{}</seg></tuv>",
                   tag_of(languages, side), text::escape_xml(record.text(side)));
  }
  text += "\n</tu>";
}

void append_column(std::string& text, std::string_view cell, char end) {
  std::ranges::replace_copy(cell, std::back_inserter(text), '\t', ' ');
  text += end;
}

}  // namespace

std::string RecordWriter::opening(const BySide<std::string>& languages) const {
  if (format == BitextFormat::csv) return copies_file ? "\uFEFF" : "\uFEFFsource,target\r\n";
  if (format != BitextFormat::tmx || copies_file) return {};
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE tmx SYSTEM "tmx14.dtd">
<tmx version="1.4">
<header creationtool="Interlin" creationtoolversion="{}" segtype="sentence" o-tmf="Interlin" adminlang="en" srclang="{}" datatype="plaintext"/>
<body>)",
                     INTERLIN_VERSION, tag_of(languages, Side::source));
}

std::string RecordWriter::closing() const {
  return format == BitextFormat::tmx && !copies_file ? "\n</body>\n</tmx>\n" : "";
}

void RecordWriter::append(std::string& text, const Record& record,
                          const BySide<std::string>& languages) const {
  if (copies_file || !record.whole.empty()) {
    text += record.whole;
    if (format == BitextFormat::tsv) text += '\n';
  } else if (format == BitextFormat::tmx) {
    append_unit(text, record, languages);
  } else if (format == BitextFormat::csv) {
    text::append_csv_cell(text, record.source);
    text::append_csv_cell(text += ',', record.target);
    text += "\r\n";
  } else if (format == BitextFormat::tsv) {
    append_column(text, record.source, '\t');
    append_column(text, record.target, '\n');
  } else {
    text.append(record.source).append(" ||| ").append(record.target) += '\n';
  }
}

}  // namespace interlin::aligner
