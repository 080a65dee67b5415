#include <algorithm>
#include <charconv>
#include <string>
#include <utility>
#include <vector>

#include <unicode/unistr.h>

#include "interlin/document/office/styled_reader.hpp"
#include "interlin/document/readers.hpp"
#include "interlin/io/relationships.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::document {
namespace {

using text::is_among;

class DocxReader : public StyledReader {
 public:
  using StyledReader::StyledReader;

 private:
  Role role_of(std::string_view element, const XmlAttributes& attributes) override {
    if (element == "style") begin_style(attributes);
    if (element == "basedOn" && style_ != nullptr) style_->parent = attributes["val"];
    if (is_among(element, "txbxContent footnote endnote")) {
      flows_.emplace_back();
      return Role::note;
    }
    if (collector().is_hidden()) return Role::none;
    if (ancestor() == "rPr") read_run_property(element, attributes);
    read_structure(element, attributes);
    if (is_among(element, "tab ptab br cr") && ancestor() == "r") return Role::space;
    if (is_among(element, "del moveFrom Fallback rt rPrChange pPrChange")) return Role::hidden;
    if (is_among(element, "altChunk blip chart imagedata relIds")) return Role::unread;
    if (element == "sym" || element == "symEx")
      return add_symbol(attributes) ? Role::none : Role::unread;
    return element == "tc" ? Role::block : Role::none;
  }

  void read_structure(std::string_view element, const XmlAttributes& attributes) {
    Flow& flow = flows_.back();
    if (element == "r") flow.run = flow.run_style = {};
    if (element == "noBreakHyphen") add("\u2011");
    if (element == "pStyle") flow.paragraph_style = look_of(attributes["val"]);
    if (element == "framePr" && is_among(attributes["dropCap"], "drop margin")) flow.goes_on = true;
    if (element == "fldChar") pass_field_mark(attributes["fldCharType"]);
    if (element != "p") return;
    flow.paragraph_style = {};
    if (!std::exchange(flow.goes_on, false)) collector().end_paragraph();
  }

  /// The default style only shows how the editor was set up.
  void begin_style(const XmlAttributes& attributes) {
    const bool is_default = is_among(attributes["default"], "1 true");
    style_ = is_default ? nullptr : &define_style(attributes["styleId"]);
  }

  void read_run_property(std::string_view element, const XmlAttributes& attributes) {
    const std::string_view owner = ancestor(1);
    const std::string_view value = attributes["val"];
    Flow& flow = flows_.back();
    // A paragraph whose mark is deleted runs into the next.
    if (owner == "pPr" && element == "del") flow.goes_on = true;
    if (owner != "r" && (owner != "style" || style_ == nullptr)) return;
    Look& look = owner == "r" ? flow.run : style_->look;
    if (element == "rStyle") flow.run_style = look_of(value);
    if (element == "vanish") look.is_hidden = !is_among(value, "0 false off");
    if (element == "vertAlign") {
      look.position = value == "subscript" ? Role::lowered : Role::none;
      if (value == "superscript") look.position = Role::raised;
    }
    if (element == "rFonts" && !attributes["ascii"].empty())
      look.is_in_symbol_font = attributes["ascii"] == "Symbol";
    if (element == "lang" && !value.empty()) look.language = value;
  }

  /// A field is its instruction, which may hold other fields, and then its result.
  void pass_field_mark(std::string_view type) {
    Flow& flow = flows_.back();
    if (type == "begin") {
      flow.fields.push_back(true);
      ++flow.open_instructions;
    } else if (!flow.fields.empty()) {
      if (flow.fields.back()) --flow.open_instructions;
      flow.fields.pop_back();
      if (type == "separate") flow.fields.push_back(false);
    }
  }

  /// Returns false for one of a picture font, such as Wingdings.
  bool add_symbol(const XmlAttributes& attributes) {
    const std::string_view digits = attributes["char"];
    std::uint32_t code = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
    const bool is_symbol = attributes["font"] == "Symbol";
    if (is_symbol) code = 0xF000U | (code & 0xFFU);
    if (!is_symbol && (code < 0x100 || code > 0x10FFFF || (code >= 0xD800 && code < 0xF900)))
      return false;
    std::string character;
    icu::UnicodeString(static_cast<UChar32>(code)).toUTF8String(character);
    add(character, {.is_in_symbol_font = is_symbol});
    return true;
  }

  void add(std::string_view text, const Look& own = {}) {
    const Flow& flow = flows_.back();
    if (flow.open_instructions == 0)
      add_styled(text, own.over(flow.run).over(flow.run_style).over(flow.paragraph_style));
  }

  void add_text(std::string_view text) override {
    if (ancestor() == "t") add(text);
  }

  void leave(std::string_view element) override {
    if (is_among(element, "txbxContent footnote endnote")) flows_.pop_back();
  }

  /// The main text, or a note or a text box within it.
  struct Flow {
    Look paragraph_style;
    Look run_style;
    Look run;
    /// The paragraph runs into the next.
    bool goes_on = false;
    /// For each that is open, whether it is still in its instruction.
    std::vector<bool> fields;
    std::size_t open_instructions = 0;
  };

  std::vector<Flow> flows_{1};
  Style* style_ = nullptr;
};

}  // namespace

Document read_docx(std::string_view bytes, const std::string& name, Allowance allowance) {
  const io::ZipArchive archive(bytes, name, most_document_bytes);
  const auto find_part = [&](const std::string& from, std::string_view kind) {
    for (const auto& [id, relationship] : io::relationships_of(from, archive, name)) {
      if (relationship.kind == kind && archive.has(relationship.part)) return relationship.part;
    }
    return std::string();
  };
  std::string main = find_part("", "officeDocument");
  if (main.empty()) main = "word/document.xml";
  DocxReader reader(name, std::move(allowance));
  for (const std::string& part : {find_part(main, "styles"), main, find_part(main, "footnotes"),
                                  find_part(main, "endnotes")}) {
    if (!part.empty()) reader.read_xml(archive.open(part));
  }
  reader.add_main_language();
  return reader.finish();
}

}  // namespace interlin::document
