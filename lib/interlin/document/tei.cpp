#include <utility>

#include <fmt/core.h>

#include "interlin/document/markup_reader.hpp"
#include "interlin/document/readers.hpp"
#include "interlin/options/setting.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::document {
namespace {

using text::is_among;

constexpr std::string_view tei_blocks =
    "ab argument byline castItem cell closer dateline div div1 div2 div3 docAuthor docImprint "
    "epigraph head item label lg opener p row salute signed sp speaker text titlePart trailer u";
constexpr std::string_view tei_not_text =
    "del desc facsimile figDesc fw index rdg sourceDoc standOff surplus teiHeader";

class TeiReader : public MarkupReader {
 public:
  using MarkupReader::MarkupReader;

 private:
  Role role_of(std::string_view element, const XmlAttributes& attributes) override {
    if (ancestor().empty() && !is_among(element, "TEI TEI.2 teiCorpus")) {
      fail(
          fmt::format("found <{}> where a TEI document has <TEI>; convert it, or for XHTML pass {}",
                      element, setting("input_format", "html")));
    }
    if (is_among(element, "TEI text body")) collector().add_language(attributes["lang"]);
    if (element == "language") collector().add_language(attributes["ident"]);

    // Of two readings, the one for today's reader is kept.
    const bool is_passed_over = ancestor() == "choice" && is_among(element, "sic orig expan");
    if (is_passed_over || is_among(element, tei_not_text)) return Role::hidden;
    if (element == "note") return Role::note;
    if (element == "hi" &&
        (attributes["rend"].starts_with("sup") || attributes["rendition"].ends_with("superscript")))
      return Role::raised;
    if (is_among(element, "lb pb cb") && attributes["break"] == "no") {
      collector().join_words();
      return Role::none;
    }
    if (is_among(element, "lb pb cb l s stage")) return Role::space;
    return is_among(element, tei_blocks) ? Role::block : Role::none;
  }
};

}  // namespace

Document read_tei(std::unique_ptr<io::ByteSource> text, const std::string& name,
                  Allowance allowance) {
  TeiReader reader(name, std::move(allowance));
  reader.read_xml(std::move(text));
  return reader.finish();
}

}  // namespace interlin::document
