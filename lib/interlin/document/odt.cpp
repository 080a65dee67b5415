#include <functional>
#include <set>
#include <string>

#include "interlin/document/markup_reader.hpp"
#include "interlin/document/readers.hpp"
#include "interlin/io/zip_archive.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::document {
namespace {

using text::is_among;

constexpr std::string_view odt_not_text =
    "annotation binary-data desc index-title-template note-citation number "
    "ruby-text table-of-content-source tracked-changes";

class OdtReader : public MarkupReader {
 public:
  using MarkupReader::MarkupReader;

 private:
  Role role_of(std::string_view element, const XmlAttributes& attributes) override {
    if (element == "style") style_ = attributes["name"];
    if (element == "text-properties") read_properties(attributes);
    const bool is_outside_body = ancestor().starts_with("document-") && element != "body";
    const bool names_picture = element == "title" && ancestor() == "frame";
    if (is_outside_body || names_picture || is_among(element, odt_not_text)) return Role::hidden;
    if (is_among(element, "note-body text-box")) return Role::note;
    if (is_among(element, "s tab line-break")) return Role::space;
    if (element == "span" && raised_styles_.contains(attributes["style-name"])) return Role::raised;
    return is_among(element, "p h") ? Role::block : Role::none;
  }

  void read_properties(const XmlAttributes& attributes) {
    // "super", "sub", or a percentage of the height.
    const std::string_view position = attributes["text-position"];
    const bool is_raised =
        position.starts_with("super") || position.find_first_of("123456789") == 0;
    if (ancestor() == "style" && is_raised) raised_styles_.insert(style_);
    if (ancestor() != "default-style") return;
    for (const std::string script : {"", "-asian", "-complex"}) {
      std::string tag(attributes["language" + script]);
      const std::string_view country = attributes["country" + script];
      if (!country.empty() && country != "none") tag.append("-").append(country);
      collector().add_language(tag);
    }
  }

  std::string style_;
  std::set<std::string, std::less<>> raised_styles_;
};

}  // namespace

Document read_odt(std::string_view bytes, const std::string& name, Allowance allowance) {
  const io::ZipArchive archive(bytes, name, most_document_bytes);
  OdtReader reader(name, std::move(allowance));
  reader.read_xml(archive.open("content.xml"));
  if (archive.has("styles.xml")) reader.read_xml(archive.open("styles.xml"));
  return reader.finish();
}

}  // namespace interlin::document
