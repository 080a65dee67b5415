#include <algorithm>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include "interlin/document/markup/markdown_source.hpp"
#include "interlin/document/readers.hpp"
#include "interlin/text/escape.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::document {
namespace {

/// A tag's name in small letters, after a `/` if it is an end tag.
std::string name_of_tag(std::string_view tag) {
  return absl::AsciiStrToLower(std::string(tag.substr(1, tag.find_first_of(" \t\n>") - 1)));
}

/// A bare tag that its paragraph never closes is only named there: "Put a <script> in the head".
void show_named_tags(cmark_node* parent) {
  std::set<std::string> closed;
  for (cmark_node *node = cmark_node_last_child(parent), *earlier = nullptr; node != nullptr;
       node = earlier) {
    earlier = cmark_node_previous(node);
    if (cmark_node_get_type(node) != CMARK_NODE_HTML_INLINE) continue;
    const std::string tag = cmark_node_get_literal(node);
    const std::string name = name_of_tag(tag);
    if (name.starts_with('/')) closed.insert(name.substr(1));
    const bool is_bare =
        tag.size() == name.size() + 2 && !tag.ends_with("/>") && absl::ascii_isalpha(name[0]);
    const bool takes_the_rest =
        text::is_among(name, "script style textarea title iframe noscript template");
    if (!(is_bare || takes_the_rest) || closed.contains(name) ||
        text::is_among(name, "br hr wbr p li ul ol b i em strong"))
      continue;
    cmark_node* shown = cmark_node_new(CMARK_NODE_TEXT);
    cmark_node_set_literal(shown, tag.c_str());
    cmark_node_replace(node, shown);
    cmark_node_free(node);
  }
}

/// CommonMark sees no bold in `**注意：**保持`, for want of a space. A heading's `{#id}` is no
/// text.
void drop_left_over_marks(cmark_node* node) {
  std::string words = cmark_node_get_literal(node);
  if (words.find("**") != std::string::npos &&
      std::ranges::any_of(text::characters_of(words), text::is_unspaced)) {
    std::string plain = words;
    if (absl::StrReplaceAll({{"**", ""}}, &plain) % 2 == 0) words = plain;
  }
  const bool ends_heading = cmark_node_get_type(cmark_node_parent(node)) == CMARK_NODE_HEADING &&
                            cmark_node_next(node) == nullptr;
  if (ends_heading && words.ends_with('}')) words.resize(std::min(words.rfind("{#"), words.size()));
  cmark_node_set_literal(node, words.c_str());
}

/// Mends the tree where its HTML would lose text, or show marks.
void mend(cmark_node* tree) {
  std::vector<cmark_node*> nodes{tree};
  while (!nodes.empty()) {
    cmark_node* node = nodes.back();
    nodes.pop_back();
    if (cmark_node_get_type(node) == CMARK_NODE_TEXT) drop_left_over_marks(node);
    show_named_tags(node);
    for (cmark_node* child = cmark_node_first_child(node); child != nullptr;
         child = cmark_node_next(child))
      nodes.push_back(child);
  }
}

/// Markdown may hold HTML that spans its blocks, so the whole is read as a page.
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
  mend(tree.get());
  const std::unique_ptr<char, decltype(&std::free)> html(
      cmark_render_html(tree.get(), options, cmark_parser_get_syntax_extensions(parser.get())),
      std::free);
  return html.get();
}

}  // namespace

Document read_markdown(std::string_view text, const std::string& name, Allowance allowance) {
  allowance.spend_on_lines(text, 2 * sizeof(std::string_view));
  const auto [title, language] = take_front_matter(text);
  const std::string start = "<html lang=\"" + text::escape_xml(language, true) + "\"><h1>" +
                            text::escape_xml(title) + "</h1>";
  // The tree has a node or two for each line and each mark.
  constexpr std::size_t mark_bytes = 500;
  const auto is_mark = [](char byte) {
    return std::string_view("\n*_`[]<&|\\~!>-+").find(byte) != std::string_view::npos;
  };
  allowance.spend(6 * text.size() + mark_bytes * std::ranges::count_if(text, is_mark));
  return read_html(start + as_html(as_common_markdown(text)), name, std::move(allowance));
}

}  // namespace interlin::document
