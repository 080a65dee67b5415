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

void HtmlReader::read_page(std::string_view page, LinkedStyles linked) {
  linked_ = std::move(linked);
  styles_ = {};
  walk_html(page, collector().allowance(), *this);
}

void HtmlReader::add_styles(std::string_view css) {
  Allowance(collector().allowance()).spend(40 * css.size());
  styles_.add(css);
}

void HtmlReader::find_styles(std::string_view element, const XmlAttributes& attributes) {
  is_in_style_ = false;
  if ((element != "style" && element != "link") || collector().is_hidden()) return;
  if (!attributes["media"].empty() && !is_among(attributes["media"], "all screen")) return;
  is_in_style_ = element == "style";
  if (linked_ && attributes["rel"] == "stylesheet") add_styles(linked_(attributes["href"]));
}

void HtmlReader::leave(std::string_view /*element*/) { is_in_style_ = false; }

Role HtmlReader::role_of(std::string_view element, const XmlAttributes& attributes) {
  if (element == "html" || element == "body") collector().add_language(attributes["lang"]);
  find_styles(element, attributes);
  // A page that is hidden as a whole is one that its script would show.
  const Role styled =
      is_among(element, "html body") ? Role::none : styles_.role_of(element, attributes);
  const bool is_listing = element == "code" && ancestor() == "pre";
  const bool is_hidden = styled == Role::hidden || (element == "title" && linked_) ||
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
  if (std::exchange(is_in_style_, false)) add_styles(text);
  follows_break_ = follows_break_ && text::trim(text).empty();
  collector().add_text(text);
}

Document read_html(std::string_view text, const std::string& name, Allowance allowance) {
  HtmlReader reader(name, std::move(allowance));
  reader.read_page(text);
  return reader.finish();
}

}  // namespace interlin::document
