#include <algorithm>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <string>

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include "interlin/document/readers.hpp"
#include "interlin/text/escape.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::document {
namespace {

/// Takes the YAML header off `text`, and gives its language and title as the start of a page.
std::string take_header(std::string_view& text) {
  const std::size_t end = text.find("\n---\n");
  const bool has_field = text.find(':') < text.find('\n', 4);
  if (!text.starts_with("---\n") || end == std::string_view::npos || !has_field) return {};
  const std::string_view header = text.substr(0, end);
  text.remove_prefix(end + 5);
  const auto field = [&](std::string_view opening) {
    const std::size_t at = header.find(opening);
    if (at == std::string_view::npos) return std::string();
    std::string_view value = header.substr(at + opening.size());
    value = text::trim(value.substr(0, value.find('\n')));
    const bool is_quoted = value.size() > 1 && (value[0] == '"' || value[0] == '\'');
    return text::escape_xml(is_quoted ? value.substr(1, value.size() - 2) : value, true);
  };
  return "<html lang=\"" + field("\nlang:") + "\"><h1>" + field("\ntitle:") + "</h1>";
}

std::string as_html(std::string_view text) {
  // cmark-gfm keeps its extensions' special characters in a global table while it parses.
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  cmark_gfm_core_extensions_ensure_registered();
  constexpr int options =
      CMARK_OPT_UNSAFE | CMARK_OPT_FOOTNOTES | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE;
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
      cmark_parser_new(options), cmark_parser_free);
  for (const char* name : {"table", "strikethrough", "tasklist"}) {
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
  }
  cmark_parser_feed(parser.get(), text.data(), text.size());
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> tree(
      cmark_parser_finish(parser.get()), cmark_node_free);
  const std::unique_ptr<char, decltype(&std::free)> html(
      cmark_render_html(tree.get(), options, cmark_parser_get_syntax_extensions(parser.get())),
      std::free);
  return html.get();
}

}  // namespace

Document read_markdown(std::string_view text, const std::string& name, Allowance allowance) {
  const std::string start = take_header(text);
  // The tree has a node or two for each line and each mark.
  constexpr std::size_t mark_bytes = 500;
  const auto is_mark = [](char byte) {
    return std::string_view("\n*_`[]<&|\\~!>-+").find(byte) != std::string_view::npos;
  };
  allowance.spend(6 * text.size() + mark_bytes * std::ranges::count_if(text, is_mark));
  return read_html(start + as_html(text), name, std::move(allowance));
}

}  // namespace interlin::document
