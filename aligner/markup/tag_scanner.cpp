#include "aligner/markup/tag_scanner.hpp"

#include <algorithm>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

using enum Tag::Kind;

constexpr std::string_view blanks = " \t\r\n";

bool is_void(std::string_view name) {
  return text::is_among(name, "area base br col embed hr img input link meta source track wbr");
}

/// Past the `>` that ends a tag, which is none in an attribute's value.
std::size_t end_of_tag(std::string_view text) {
  for (std::size_t at = 1; (at = text.find_first_of("<>=", at)) != std::string_view::npos; ++at) {
    if (text[at] != '=') return text[at] == '>' ? at + 1 : std::string_view::npos;
    const std::size_t value = text.find_first_not_of(blanks, at + 1);
    if (value != std::string_view::npos && (text[value] == '"' || text[value] == '\''))
      at = text.find(text[value], value + 1);
    if (at == std::string_view::npos) break;
  }
  return std::string_view::npos;
}

std::optional<Tag> scan_plain_tag(std::string_view text) {
  for (const auto& [start, end] :
       {std::pair<std::string_view, std::string_view>("<!--", "-->"), {"<?", "?>"}}) {
    const std::size_t at =
        text.starts_with(start) ? text.find(end, start.size()) : std::string_view::npos;
    if (at != std::string_view::npos) return Tag{text.substr(0, at + end.size())};
  }
  const std::size_t first = text.starts_with("</") ? 2 : 1;
  const char32_t initial = text::first_character(text.substr(first));
  if (!text::is_letter(initial) && !text::is_digit(initial) && initial != '_') return {};
  const std::size_t end = end_of_tag(text);
  if (end == std::string_view::npos) return {};
  text = text.substr(0, end);
  const std::string_view name = text.substr(first, text.find_first_of(" \t\r\n/>", first) - first);
  return Tag{text,
             first == 2             ? closing
             : text.ends_with("/>") ? lone
                                    : opening,
             text::fold_case(name)};
}

/// A code goes by its number, whether it is one element or two, or else by what it holds.
std::string identity_of_code(std::string_view name, std::string_view head, std::string_view rest) {
  for (const std::string_view id : {"x", "id", "mid", "startRef"}) {
    if (!attribute(head, id).empty())
      return std::string(id == "mid" ? "mid#" : "#").append(attribute(head, id));
  }
  return rest.empty() ? "" : std::string(name).append(rest);
}

/// Some elements hold the original document's code, and no text. Some pairs are two elements.
Tag as_code(Tag tag, std::string_view text) {
  const std::string name = tag.key.substr(tag.key.find(':') + 1);
  tag.identity = identity_of_code(name, tag.text, "");
  tag.keeps_order = text::is_among(attribute(tag.text, "canReorder"), "no firstNo");
  if (tag.kind == closing || !text::is_among(name, "bpt ept it ph ut bx ex sc ec sm em"))
    return tag;
  const std::string_view head = tag.text;
  std::size_t end = head.size();
  for (std::size_t depth = tag.kind == opening ? 1 : 0;
       depth > 0 && (end = text.find('<', end)) != std::string_view::npos;) {
    const std::string_view rest = text.substr(end);
    const std::optional<Tag> inner = scan_plain_tag(rest);
    end += inner                           ? inner->text.size()
           : rest.starts_with("<![CDATA[") ? std::min(rest.find("]]>"), rest.size())
                                           : 1;
    if (inner && inner->kind != lone) depth += inner->kind == opening ? 1 : -1;
  }
  Tag code{text.substr(0, end), text::is_among(name, "bpt bx sc sm")   ? opening
                                : text::is_among(name, "ept ex ec em") ? closing
                                                                       : lone};
  code.keeps_order = tag.keeps_order;
  code.identity = identity_of_code(name, head, code.text.substr(head.size()));
  for (const std::string_view id : {"id", "i", "rid", "startRef"}) {
    if (!attribute(head, id).empty()) code.key = "#" + std::string(attribute(head, id));
  }
  return code;
}

}  // namespace

std::string_view attribute(std::string_view tag, std::string_view name) {
  for (std::size_t equals = 0; (equals = tag.find('=', equals)) != std::string_view::npos;) {
    const std::string_view before = text::trim(tag.substr(0, equals));
    const std::size_t quote = tag.find_first_of("\"'", equals);
    if (quote == std::string_view::npos) break;
    equals = tag.find(tag[quote], quote + 1);
    if (before.substr(before.find_last_of(blanks) + 1) == name)
      return tag.substr(quote + 1, equals - quote - 1);
  }
  return {};
}

std::optional<Tag> scan_tag(std::string_view text, Markup markup) {
  std::optional<Tag> tag = scan_plain_tag(text);
  if (!tag || tag->key.empty()) return tag;
  if (markup == Markup::codes) return as_code(*tag, text);
  tag->name = tag->key;
  if (tag->text.find('=') == std::string_view::npos) tag->identity = tag->key;
  if (is_void(tag->key))
    return Tag{.text = tag->text, .identity = tag->identity, .name = tag->name};
  // Words without values follow the name in "x<y and y>z", and in an address in angle brackets.
  const bool is_bare = text::trim(tag->text.substr(0, tag->text.size() - 1)).find_first_of(" @") ==
                           std::string_view::npos &&
                       tag->text.find("://") == std::string_view::npos;
  const bool is_tag = is_bare || tag->kind == lone ||
                      tag->text.find('=') != std::string_view::npos ||
                      text.find("</" + tag->key) != std::string_view::npos;
  return is_tag ? tag : std::nullopt;
}

}  // namespace interlin::aligner
