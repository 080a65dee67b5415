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
  return text::escape_xml(tag_for_files(languages[side]));
}

void append_column(std::string& text, std::string_view cell, char end) {
  std::ranges::replace_copy_if(
      cell, std::back_inserter(text), [](char byte) { return byte == '\t' || byte == '\n'; }, ' ');
  text += end;
}

}  // namespace

std::string RecordWriter::opening(const BySide<std::string>& languages) const {
  if (format == BitextFormat::csv) {
    std::string header = "\uFEFFsource,target";
    for (const std::string_view name : properties) header.append(",").append(name);
    return copies_file ? "\uFEFF" : header + "\r\n";
  }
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

void RecordWriter::append_unit(std::string& text, const Record& record,
                               const BySide<std::string>& languages,
                               std::span<const std::string> values) const {
  text +=
      record.id.empty() ? "\n<tu>" : fmt::format("\n<tu tuid=\"{}\">", text::escape_xml(record.id));
  for (std::size_t index = 0; index < values.size(); ++index) {
    fmt::format_to(std::back_inserter(text), "\n  <prop type=\"x-{}\">{}</prop>", properties[index],
                   text::escape_xml(values[index]));
  }
  for (const Side side : both_sides) {
    fmt::format_to(std::back_inserter(text), "\n  <tuv xml:lang=\"{}\"><seg>{}</seg></tuv>",
                   tag_of(languages, side), text::escape_xml(record.text(side)));
  }
  text += "\n</tu>";
}

void RecordWriter::append(std::string& text, const Record& record,
                          const BySide<std::string>& languages,
                          std::span<const std::string> values) const {
  if (copies_file || !record.whole.empty()) {
    text += record.whole;
    if (format == BitextFormat::tsv || format == BitextFormat::jsonl) text += '\n';
  } else if (format == BitextFormat::tmx) {
    append_unit(text, record, languages, values);
  } else if (format == BitextFormat::csv) {
    text::append_csv_cell(text, record.source);
    text::append_csv_cell(text += ',', record.target);
    for (const std::string& value : values) text::append_csv_cell(text += ',', value);
    text += "\r\n";
  } else if (format == BitextFormat::tsv) {
    append_column(text, record.source, '\t');
    append_column(text, record.target, '\n');
  } else {
    std::ranges::replace_copy(record.source, std::back_inserter(text), '\n', ' ');
    std::ranges::replace_copy(record.target, std::back_inserter(text += " ||| "), '\n', ' ');
    text += '\n';
  }
}

}  // namespace interlin::aligner
