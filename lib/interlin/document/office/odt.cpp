#include <string>
#include <utility>
#include <vector>

#include "interlin/document/office/styled_reader.hpp"
#include "interlin/document/readers.hpp"
#include "interlin/io/zip_archive.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::document {
namespace {

using text::is_among;

constexpr std::string_view odt_not_text =
    "annotation binary-data desc index-title-template note-citation number "
    "ruby-text table-of-content-source tracked-changes";
constexpr std::string_view odt_shapes =
    "caption circle connector custom-shape ellipse frame g line measure path polygon polyline rect "
    "regular-polygon";

class OdtReader : public StyledReader {
 public:
  using StyledReader::StyledReader;

 private:
  Role role_of(std::string_view element, const XmlAttributes& attributes) override {
    if (element == "style") begin_style(attributes);
    if (element == "text-properties" && ancestor() == "style" && style_ != nullptr)
      read_properties(attributes, style_->look);
    const Role role = role_in_body(element, attributes);
    const Look own = is_among(element, "p h span a") ? look_of(attributes["style-name"]) : Look();
    looks_.push_back(role == Role::note ? own : own.over(looks_.back()));
    if (element == "frame") has_picture_ = false;
    return role;
  }

  Role role_in_body(std::string_view element, const XmlAttributes& attributes) {
    const bool is_outside_body = ancestor().starts_with("document-") && element != "body";
    const bool names_shape = element == "title" && is_among(ancestor(), odt_shapes);
    const bool is_hidden = attributes["is-hidden"] == "true" ||
                           (element == "section" && attributes["display"] == "none");
    if (is_outside_body || names_shape || is_hidden || is_among(element, odt_not_text))
      return Role::hidden;
    // An object comes with a picture of itself.
    if (is_among(element, "image object object-ole"))
      return std::exchange(has_picture_, true) ? Role::hidden : Role::unread;
    if (element == "note-body" || element == "text-box" ||
        (element != "frame" && is_among(element, odt_shapes)))
      return Role::note;
    if (is_among(element, "s tab line-break")) return Role::space;
    return is_among(element, "p h") ? Role::block : Role::none;
  }

  /// The default style only shows how the editor was set up.
  void begin_style(const XmlAttributes& attributes) {
    const bool is_for_text =
        is_among(attributes["family"], "paragraph text") && attributes["name"] != "Standard";
    style_ = is_for_text ? &define_style(attributes["name"]) : nullptr;
    if (is_for_text) style_->parent = attributes["parent-style-name"];
  }

  static void read_properties(const XmlAttributes& attributes, Look& look) {
    // "super", "sub", or a percentage of the height.
    if (const std::string_view position = attributes["text-position"]; !position.empty()) {
      look.position =
          position.starts_with("sub") || position.starts_with('-') ? Role::lowered : Role::raised;
      if (position.starts_with('0')) look.position = Role::none;
    }
    if (!attributes["display"].empty()) look.is_hidden = attributes["display"] == "none";
    if (const std::string_view font = attributes["font-name"]; !font.empty())
      look.is_in_symbol_font = is_among(font, "Symbol Symbol1");
    if (attributes["language"].empty()) return;
    std::string tag(attributes["language"]);
    const std::string_view country = attributes["country"];
    if (!country.empty() && country != "none") tag.append("-").append(country);
    look.language = tag;
  }

  void add_text(std::string_view text) override { add_styled(text, looks_.back()); }
  void leave(std::string_view /*element*/) override { looks_.pop_back(); }

  std::vector<Look> looks_{1};
  Style* style_ = nullptr;
  bool has_picture_ = false;
};

}  // namespace

Document read_odt(std::string_view bytes, const std::string& name, Allowance allowance) {
  const io::ZipArchive archive(bytes, name, most_document_bytes);
  OdtReader reader(name, std::move(allowance));
  if (archive.has("styles.xml")) reader.read_xml(archive.open("styles.xml"));
  reader.read_xml(archive.open("content.xml"));
  reader.add_main_language();
  return reader.finish();
}

}  // namespace interlin::document
