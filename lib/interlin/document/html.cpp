#include <algorithm>
#include <array>
#include <exception>
#include <memory>
#include <new>
#include <vector>

#include <libxml/HTMLparser.h>
#include <libxml/parserInternals.h>

#include "interlin/document/markup_reader.hpp"
#include "interlin/document/readers.hpp"
#include "interlin/io/text_source.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::document {
namespace {

using text::is_among;

constexpr std::string_view html_blocks =
    "address article aside blockquote body button caption center dd details dialog div dl dt "
    "fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol "
    "option p pre section summary table td th title tr ul";
constexpr std::string_view html_not_text =
    "annotation audio canvas del iframe noscript object rp rt script style svg template video";

/// The mark that leads to a note or back from it, as Markdown tools, wikis and editors write it.
bool is_note_mark(const XmlAttributes& attributes) {
  constexpr std::array classes{"footnote-ref",   "footnote-back",  "footnote-backref",
                               "reference-mark", "headerlink",     "sdfootnoteanc",
                               "sdfootnotesym",  "mw-editsection", "footnote-reference"};
  return is_among(attributes["role"], "doc-noteref doc-backlink") ||
         std::ranges::any_of(classes,
                             [&](auto name) { return is_among(name, attributes["class"]); });
}

/// HTML takes the controls U+0080 to U+009F for what windows-1252 has there.
std::string as_browsers_show(std::string_view text) {
  std::string shown;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\xC2' && at + 1 < text.size() &&
        static_cast<unsigned char>(text[at + 1]) < 0xA0) {
      shown += io::decode(text.substr(++at, 1), "windows-1252");
    } else {
      shown += text[at];
    }
  }
  return shown;
}

class HtmlReader : public MarkupReader {
 public:
  using MarkupReader::MarkupReader;

  void read(std::string_view text) {
    xmlInitParser();
    const std::unique_ptr<htmlParserCtxt, decltype(&htmlFreeParserCtxt)> context(
        htmlCreateMemoryParserCtxt(text.data(), static_cast<int>(text.size())), htmlFreeParserCtxt);
    if (!context) throw std::bad_alloc();
    context_ = context.get();
    htmlCtxtUseOptions(
        context_, HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC | XML_PARSE_HUGE);
    xmlSwitchEncoding(context_, XML_CHAR_ENCODING_UTF8);
    context_->userData = this;
    *context_->sax = {};
    context_->sax->startElement = [](void* self, const xmlChar* name, const xmlChar** items) {
      guard(self, [&](HtmlReader& reader) { reader.start_tag(name, items); });
    };
    context_->sax->endElement = [](void* self, const xmlChar*) {
      guard(self, [](HtmlReader& reader) { reader.end(); });
    };
    context_->sax->ignorableWhitespace = context_->sax->characters = [](void* self,
                                                                        const xmlChar* bytes,
                                                                        int size) {
      guard(self, [&](HtmlReader& reader) {
        reader.characters({reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)});
      });
    };
    htmlParseDocument(context_);
    if (problem_) std::rethrow_exception(problem_);
  }

  void characters(std::string_view text) override {
    follows_break_ = follows_break_ && text::trim(text).empty();
    MarkupReader::characters(as_browsers_show(text));
  }

 private:
  /// Keeps exceptions away from libxml2.
  template <class Work>
  static void guard(void* self, Work work) {
    HtmlReader& reader = *static_cast<HtmlReader*>(self);
    if (reader.problem_) return;
    try {
      work(reader);
    } catch (...) {
      reader.problem_ = std::current_exception();
      xmlStopParser(reader.context_);
    }
  }

  /// An attribute without a value gets its own name.
  void start_tag(const xmlChar* name, const xmlChar** items) {
    std::vector<const char*> attributes;
    for (; items != nullptr && *items != nullptr; items += 2) {
      attributes.push_back(reinterpret_cast<const char*>(items[0]));
      attributes.push_back(reinterpret_cast<const char*>(items[items[1] != nullptr ? 1 : 0]));
    }
    attributes.push_back(nullptr);
    start(reinterpret_cast<const char*>(name), XmlAttributes(attributes.data()));
  }

  Role role_of(std::string_view element, const XmlAttributes& attributes) override {
    if (element == "html" || element == "body") collector().add_language(attributes["lang"]);
    const bool is_listing = element == "code" && ancestor() == "pre";
    if (is_listing || is_among(element, html_not_text) || is_note_mark(attributes))
      return Role::hidden;
    if (element == "sup") return Role::raised;
    if (element == "br") return std::exchange(follows_break_, true) ? Role::block : Role::space;
    return is_among(element, html_blocks) ? Role::block : Role::none;
  }

  htmlParserCtxt* context_ = nullptr;
  std::exception_ptr problem_;
  bool follows_break_ = false;
};

}  // namespace

Document read_html(std::string_view text, const std::string& name, Allowance allowance) {
  allowance.spend(2 * text.size());  // The parser has a copy, and another in its own encoding.
  HtmlReader reader(name, std::move(allowance));
  if (!text.empty()) reader.read(text);
  return reader.finish();
}

}  // namespace interlin::document
