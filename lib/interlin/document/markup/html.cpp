#include "interlin/document/markup/html.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "interlin/document/markup/html_tree.hpp"
#include "interlin/document/readers.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::document {
namespace {

using text::is_among;

constexpr std::string_view html_blocks =
    "address article aside blockquote body caption center dd details dialog dir div dl dt "
    "fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu "
    "nav ol "
    "option p pre section summary table td th title tr ul";
constexpr std::string_view html_not_text =
    "audio datalist del noembed noframes noscript rp rt script style template";
constexpr std::string_view html_pictures = "canvas embed iframe img object svg video";

/// The mark that leads to a note or back from it, as Markdown tools, wikis and editors write it.
bool is_note_mark(std::string_view element, const XmlAttributes& attributes) {
  constexpr std::array classes{"footnote-ref",    "footnote-back",  "footnote-backref",
                               "reference-mark",  "headerlink",     "sdfootnoteanc",
                               "sdfootnotesym",   "mw-editsection", "footnote-reference",
                               "mw-cite-backlink"};
  const std::string_view own = attributes["class"];
  return is_among(attributes["role"], "doc-noteref doc-backlink") ||
         attributes["type"] == "noteref" || (element == "sup" && is_among("reference", own)) ||
         std::ranges::any_of(classes, [&](auto name) { return is_among(name, own); });
}

}  // namespace

bool is_html_block(std::string_view element) { return is_among(element, html_blocks); }

std::string decode_html_reference(std::string_view reference) {
  struct Text : io::XmlHandler {
    void start(std::string_view /*element*/, const XmlAttributes& /*attributes*/) override {}
    void end() override {}
    void characters(std::string_view more) override { all += more; }
    std::string all;
  } text;
  walk_html("<p>" + std::string(reference), {}, text);
  return text.all;
}

void HtmlReader::read_page(std::string_view page, const LinkedStyles& linked) {
  is_in_book_ = static_cast<bool>(linked);
  styles_ = StyleSheet(collector().allowance());
  const auto add_styles = [&](const XmlAttributes& attributes, std::string_view css) {
    if (!attributes["media"].empty() && !is_among(attributes["media"], "all screen")) return;
    styles_.add(css);
    if (linked && attributes["rel"] == "stylesheet") styles_.add(linked(attributes["href"]));
  };
  walk_html(page, collector().allowance(), *this, add_styles);
}

void HtmlReader::leave(std::string_view /*element*/) { styles_.leave(); }

Role HtmlReader::role_of(std::string_view element, const XmlAttributes& attributes) {
  if (element == "html" || element == "body") collector().add_language(attributes["lang"]);
  Role styled = styles_.enter(element, attributes);
  // A page that is hidden as a whole is one that its script would show.
  if (is_among(element, "html body")) styled = Role::none;
  const bool is_listing = element == "code" && ancestor() == "pre";
  const bool is_hidden = styled == Role::hidden || (element == "title" && is_in_book_) ||
                         !(attributes["hidden"].empty() || attributes["hidden"] == "until-found");
  if (is_listing || is_hidden || is_among(element, html_not_text) ||
      is_note_mark(element, attributes))
    return Role::hidden;
  if (is_among(element, html_pictures)) return Role::unread;
  if (element == "sup") return Role::raised;
  if (element == "sub") return Role::lowered;
  if (is_among(element, "button input select textarea")) return Role::apart;
  if (element == "br") return std::exchange(follows_break_, true) ? Role::block : Role::space;
  return is_html_block(element) ? Role::block : styled;
}

void HtmlReader::add_text(std::string_view text) {
  follows_break_ = follows_break_ && text::trim(text).empty();
  collector().add_text(text);
}

Document read_html(std::string_view text, const std::string& name, Allowance allowance) {
  HtmlReader reader(name, std::move(allowance));
  reader.read_page(text);
  return reader.finish();
}

}  // namespace interlin::document
