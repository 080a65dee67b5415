#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <cmark-gfm-extension_api.h>
#include <cmark-gfm.h>

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include "interlin/document/markup/html.hpp"
#include "interlin/document/markup/markdown_source.hpp"
#include "interlin/document/readers.hpp"
#include "interlin/text/escape.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

// Some releases of cmark-gfm-core-extensions.h include a header that they do not install.
extern "C" void cmark_gfm_core_extensions_ensure_registered();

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
  const std::string_view literal = cmark_node_get_literal(node);
  if (!literal.ends_with('}') && literal.find("**") == std::string_view::npos) return;
  std::string words(literal);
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

bool is_comment(std::string_view html) {
  html = text::trim(html);
  return html.starts_with("<!--") && html.find("-->") == html.size() - 3;
}

/// Mends a block where its HTML would lose text, or show marks. Returns whether it holds HTML.
bool mend(cmark_node* block) {
  bool has_html = false;
  std::vector<cmark_node*> nodes{block};
  while (!nodes.empty()) {
    cmark_node* node = nodes.back();
    nodes.pop_back();
    const cmark_node_type type = cmark_node_get_type(node);
    has_html = has_html || ((type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE) &&
                            !is_comment(cmark_node_get_literal(node)));
    if (type == CMARK_NODE_TEXT) drop_left_over_marks(node);
    show_named_tags(node);
    for (cmark_node* child = cmark_node_first_child(node); child != nullptr;
         child = cmark_node_next(child))
      nodes.push_back(child);
  }
  return has_html;
}

/// The element that a browser is given for a node, where that matters to the text.
std::string_view element_of(cmark_node* node) {
  const std::string_view type = cmark_node_get_type_string(node);
  if (type == "paragraph" || type == "heading" || type == "table_cell") return "p";
  if (type == "linebreak") return "br";
  if (type == "image") return "img";
  return type == "strikethrough" ? "del" : "span";
}

/// For a node without HTML. The reader's limit on nesting bounds the recursion.
void walk(cmark_node* node, HtmlReader& reader) {
  const cmark_node_type type = cmark_node_get_type(node);
  if (type == CMARK_NODE_SOFTBREAK) return reader.characters("\n");
  if (type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE)
    return reader.characters(cmark_node_get_literal(node));
  std::array<const char*, 1> no_attributes{};
  reader.start(element_of(node), XmlAttributes(no_attributes.data()));
  for (cmark_node* child = cmark_node_first_child(node); child != nullptr;
       child = cmark_node_next(child))
    walk(child, reader);
  reader.end();
}

class MarkdownTree {
 public:
  explicit MarkdownTree(std::string_view text) {
    // cmark-gfm keeps its extensions' special characters in a global table while it parses.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    cmark_gfm_core_extensions_ensure_registered();
    for (const char* name : {"table", "strikethrough", "tasklist"})
      cmark_parser_attach_syntax_extension(parser_.get(), cmark_find_syntax_extension(name));
    cmark_parser_feed(parser_.get(), text.data(), text.size());
    root_.reset(cmark_parser_finish(parser_.get()));
  }

  /// An element of HTML may span blocks, so those from the first with HTML to the last are read
  /// together, as a page.
  void read_with(HtmlReader& reader) {
    const Node page(cmark_node_new(CMARK_NODE_DOCUMENT), cmark_node_free);
    std::vector<cmark_node*> later;
    for (cmark_node *block = cmark_node_first_child(root_.get()), *next = nullptr; block != nullptr;
         block = next) {
      next = cmark_node_next(block);
      later.push_back(block);
      if (mend(block)) {
        for (cmark_node* each : std::exchange(later, {})) cmark_node_append_child(page.get(), each);
      } else if (cmark_node_first_child(page.get()) == nullptr) {
        walk(block, reader);
        later.clear();
      }
    }
    const std::unique_ptr<char, decltype(&std::free)> html(
        cmark_render_html(page.get(), options, cmark_parser_get_syntax_extensions(parser_.get())),
        std::free);
    reader.read_page(html.get());
    for (cmark_node* block : later) walk(block, reader);
  }

 private:
  using Node = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;
  static constexpr int options =
      CMARK_OPT_UNSAFE | CMARK_OPT_FOOTNOTES | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE;

  std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser_{cmark_parser_new(options),
                                                                      cmark_parser_free};
  Node root_{nullptr, cmark_node_free};
};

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
  HtmlReader reader(name, std::move(allowance));
  reader.read_page(start);
  MarkdownTree(as_common_markdown(text)).read_with(reader);
  return reader.finish();
}

}  // namespace interlin::document
