#include "interlin/document/markup/html_source.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <absl/strings/ascii.h>

#include "interlin/io/text_source.hpp"
#include "interlin/io/xml_parser.hpp"
#include "interlin/text/escape.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::document {
namespace {

/// Labels that the WHATWG Encoding Standard takes for a wider encoding than ICU does.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> wider_encodings{
    {{"windows-1252", "ascii us-ascii iso-8859-1 iso8859-1 latin1"},
     {"windows-1254", "iso-8859-9 iso8859-9 latin5"},
     {"windows-874", "iso-8859-11 tis-620"},
     {"windows-949", "euc-kr ks_c_5601-1987 korean"},
     {"gb18030", "gb2312 gb_2312-80 gbk x-gbk chinese"},
     {"iso-8859-8", "iso-8859-8-i logical"}}};

/// Takes off `text` all up to `end`, and `end` too.
std::string_view take_until(std::string_view& text, std::string_view end) {
  const std::string_view taken = text.substr(0, text.find(end));
  text.remove_prefix(std::min(text.size(), taken.size() + end.size()));
  return taken;
}

/// The bytes of a reference at the start of `text` whose number is too large for Gumbo, or 0.
std::size_t overlong_reference(std::string_view text) {
  if (!text.starts_with("&#")) return 0;
  const bool is_hex = text.starts_with("&#x") || text.starts_with("&#X");
  const std::size_t first = std::min(text.find_first_not_of('0', is_hex ? 3 : 2), text.size());
  const std::size_t end = std::min(
      text.find_first_not_of(is_hex ? "0123456789abcdefABCDEF" : "0123456789", first), text.size());
  return end - first > 7 ? end : 0;
}

/// `piece` is a tag with the text after it. Returns how many islands of SVG or MathML it opens: 1,
/// 0 or -1.
int append_tag(std::string& html, std::string_view piece, bool is_in_xml) {
  const bool is_end = piece.starts_with("</");
  html += is_end ? "</" : "<";
  piece.remove_prefix(is_end ? 2 : 1);
  const std::string name =
      absl::AsciiStrToLower(std::string(piece.substr(0, piece.find_first_of(" \t\n\r\f/>"))));
  const bool is_island = name == "svg" || name == "math";
  const std::string_view prefix = is_island || name == "isindex" ? disguise : "";
  const std::string_view tag = piece.substr(0, piece.find('>') + 1);
  const bool is_empty = (is_island || is_in_xml) && tag.ends_with("/>");
  html.append(prefix).append(tag);
  // An end tag of any other empty element is ignored.
  if (is_empty && name != "br") html.append("</").append(prefix).append(name) += '>';
  html += piece.substr(tag.size());
  if (!is_island || is_empty) return 0;
  return is_end ? -1 : 1;
}

/// `is_xml` says that of the whole page. SVG and MathML are XML in any page.
std::string without_xml_syntax(std::string_view page, bool is_xml) {
  constexpr std::string_view section = "<![CDATA[";
  std::string html(page.substr(0, page.find('<')));
  page.remove_prefix(html.size());
  for (int islands = 0; !page.empty();) {
    const bool is_in_xml = is_xml || islands > 0;
    const bool is_section = is_in_xml && page.starts_with(section);
    if (is_section) html += text::escape_xml(take_until(page, "]]>").substr(section.size()));
    const std::string_view piece = page.substr(0, page.find('<', is_section ? 0 : 1));
    page.remove_prefix(piece.size());
    if (is_section) {
      html += piece;
    } else {
      islands = std::max(0, islands + append_tag(html, piece, is_in_xml));
    }
  }
  return html;
}

}  // namespace

std::string declared_in_html(std::string_view start) {
  std::string label = io::declared_in_xml(start);
  if (label.empty()) {
    std::string tags;
    for (; !start.empty(); take_until(start, "-->")) tags += take_until(start, "<!--");
    label = io::declared_in_tag(absl::AsciiStrToLower(tags), "<meta", "charset");
  }
  for (const auto& [encoding, labels] : wider_encodings) {
    if (text::is_among(absl::AsciiStrToLower(label), labels)) return std::string(encoding);
  }
  return label;
}

std::string as_plain_html(std::string_view page) {
  std::string shown;
  for (std::size_t at = 0; at < page.size(); ++at) {
    if (page[at] == '\xC2' && at + 1 < page.size() &&
        static_cast<unsigned char>(page[at + 1]) < 0xA0) {
      shown += io::decode(page.substr(++at, 1), "windows-1252");
    } else if (const std::size_t length = overlong_reference(page.substr(at)); length > 0) {
      shown += "\uFFFD";
      at += page.substr(at + length).starts_with(';') ? length : length - 1;
    } else {
      // Gumbo would put U+FFFD for a control character.
      shown += absl::ascii_iscntrl(page[at]) && page[at] != '\n' ? ' ' : page[at];
    }
  }
  const bool is_xml = page.starts_with("<?xml") ||
                      page.substr(0, 1000).find("www.w3.org/1999/xhtml") != std::string_view::npos;
  return without_xml_syntax(shown, is_xml);
}

}  // namespace interlin::document
