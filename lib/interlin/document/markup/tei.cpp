#include <utility>
#include <vector>

#include <fmt/format.h>

#include "interlin/document/markup/markup_reader.hpp"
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
    "del desc facsimile figDesc fw index sourceDoc standOff surplus teiHeader wit witDetail";
/// Words, and the parts of a name, an address or a reference, which need no space between them.
constexpr std::string_view tei_words =
    "addName addrLine author bibl biblScope country editor forename genName nameLink pubPlace "
    "publisher "
    "roleName settlement surname w";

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

    const bool is_other_reading = is_passed_over(element);
    if (is_among(element, "choice app")) has_reading_.push_back(false);
    if (is_other_reading || is_among(element, tei_not_text)) return Role::hidden;
    if (is_among(element, "note figure")) return Role::note;
    if (is_among(element, "binaryObject graphic media")) return Role::unread;
    if (ancestor() == "listBibl") return Role::block;
    if (element == "gap" ||
        (is_among(element, tei_words) && attributes["join"].empty() && ancestor() != "w"))
      return Role::apart;
    if (element == "hi") return position_of(attributes);
    if (is_among(element, "lb pb cb") && attributes["break"] == "no") {
      collector().join_words();
      return Role::none;
    }
    if (is_among(element, "lb pb cb l s stage")) return Role::space;
    return is_among(element, tei_blocks) ? Role::block : Role::none;
  }

  static Role position_of(const XmlAttributes& attributes) {
    const auto is = [&](std::string_view start, std::string_view word) {
      return attributes["rend"].starts_with(start) || attributes["rendition"].ends_with(word);
    };
    if (is("sup", "superscript")) return Role::raised;
    return is("sub", "subscript") ? Role::lowered : Role::none;
  }

  bool is_among_readings() const { return is_among(ancestor(), "choice app rdgGrp"); }

  /// Of several readings, the first that is meant for today's reader is kept.
  bool is_passed_over(std::string_view element) {
    if (!is_among_readings() || has_reading_.empty() || is_among(element, "note rdgGrp"))
      return false;
    if (is_among(element, "sic orig expan") || has_reading_.back()) return true;
    has_reading_.back() = true;
    return false;
  }

  void add_text(std::string_view text) override {
    if (!(is_among_readings() || ancestor() == "subst") || !text::trim(text).empty())
      collector().add_text(text);
  }

  void leave(std::string_view element) override {
    if (is_among(element, "choice app")) has_reading_.pop_back();
  }

  std::vector<bool> has_reading_;
};

}  // namespace

Document read_tei(std::unique_ptr<io::ByteSource> text, const std::string& name,
                  Allowance allowance) {
  TeiReader reader(name, std::move(allowance));
  reader.read_xml(std::move(text));
  return reader.finish();
}

}  // namespace interlin::document
