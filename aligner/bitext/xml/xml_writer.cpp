#include <utility>

#include <absl/container/flat_hash_set.h>
#include <fmt/format.h>

#include "aligner/bitext/bitext_writer.hpp"
#include "aligner/bitext/languages.hpp"
#include "aligner/bitext/xml/inline_codes.hpp"
#include "interlin/text/escape.hpp"
#include "interlin/text/hash.hpp"

namespace interlin::aligner {
namespace {

constexpr std::string_view xml_declaration = R"(<?xml version="1.0" encoding="UTF-8"?>)";

class XmlWriter : public BitextWriter {
 public:
  explicit XmlWriter(Writing writing) : writing_(std::move(writing)) {
    // A file needs two distinct tags, so an unknown language gets a private one.
    for (const Side side : both_sides) {
      const std::string& language = writing_.languages[side];
      tags_[side] = names_a_language(language) ? text::escape_xml(tag_for_files(language), true)
                                               : fmt::format("x-{}", name_of(side));
    }
  }

  std::string_view objection(std::string_view text, Side /*side*/) const override {
    return text::can_be_in_xml(text) ? "" : control_character;
  }

 protected:
  std::string content_of(const Segment& segment, Side side) const {
    return as_xml(segment.text[side], segment.codes[side], writing_.format);
  }
  const Writing& writing() const { return writing_; }
  const BySide<std::string>& tags() const { return tags_; }

 private:
  Writing writing_;
  BySide<std::string> tags_;
};

class TmxWriter : public XmlWriter {
 public:
  explicit TmxWriter(const Writing& given) : XmlWriter(given) {
    given.sink(fmt::format(R"({}
<!DOCTYPE tmx SYSTEM "tmx14.dtd">
<tmx version="1.4">
<header creationtool="Interlin" creationtoolversion="{}" segtype="sentence" o-tmf="Interlin" adminlang="en" srclang="{}" datatype="plaintext"/>
<body>)",
                           xml_declaration, INTERLIN_VERSION, tags().source));
  }

  void write(const Segment& segment, std::span<const io::Cell> properties) override {
    std::string unit = segment.id.empty()
                           ? "\n<tu>"
                           : fmt::format("\n<tu tuid=\"{}\">", text::escape_xml(segment.id, true));
    for (std::size_t index = 0; index < properties.size(); ++index) {
      unit += fmt::format("\n  <prop type=\"x-{}\">{}</prop>", writing().properties[index],
                          text::escape_xml(properties[index].text));
    }
    for (const Side side : both_sides)
      unit += fmt::format("\n  <tuv xml:lang=\"{}\"><seg>{}</seg></tuv>", tags()[side],
                          content_of(segment, side));
    writing().sink(unit += "\n</tu>");
  }

  void finish() override { writing().sink("\n</body>\n</tmx>\n"); }
};

class XliffWriter : public XmlWriter {
 public:
  explicit XliffWriter(const Writing& given) : XmlWriter(given) {
    given.sink(fmt::format(R"({}
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file original="bitext" datatype="plaintext" source-language="{}" target-language="{}">
<body>)",
                           xml_declaration, tags().source, tags().target));
  }

  bool can_mark(State state) const override { return is_draft(state); }

  void write(const Segment& segment, std::span<const io::Cell> /*properties*/) override {
    ++count_;
    std::string id =
        segment.id.empty() ? std::to_string(count_) : text::escape_xml(segment.id, true);
    while (!ids_.insert(text::hash_of(id)).second) id += fmt::format("-{}", count_);
    const bool is_new = segment.state == State::not_started || segment.text.target.empty();
    writing().sink(
        fmt::format(R"(
<trans-unit id="{}"{} xml:space="preserve">
  <source>{}</source>
  <target state="{}">{}</target>
</trans-unit>)",
                    id, segment.state == State::not_for_translation ? R"( translate="no")" : "",
                    content_of(segment, Side::source),
                    is_new                    ? "new"
                    : is_draft(segment.state) ? "needs-review-translation"
                                              : "translated",
                    content_of(segment, Side::target)));
  }

  void finish() override { writing().sink("\n</body>\n</file>\n</xliff>\n"); }

 private:
  std::size_t count_ = 0;
  absl::flat_hash_set<std::uint64_t> ids_;
};

}  // namespace

std::unique_ptr<BitextWriter> open_xml_writer(const Writing& writing) {
  if (writing.format == BitextFormat::tmx) return std::make_unique<TmxWriter>(writing);
  return std::make_unique<XliffWriter>(writing);
}

}  // namespace interlin::aligner
