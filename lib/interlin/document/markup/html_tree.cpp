#include "interlin/document/markup/html_tree.hpp"

#include <algorithm>
#include <cstddef>
#include <memory_resource>
#include <span>
#include <string>
#include <vector>

#include <gumbo.h>

#include <absl/strings/ascii.h>

#include "interlin/document/collector.hpp"
#include "interlin/document/markup/html_source.hpp"

namespace interlin::document {
namespace {

template <class Item>
std::span<Item* const> items_of(const GumboVector& vector) {
  return {reinterpret_cast<Item* const*>(vector.data), vector.length};
}

/// Gumbo's tree, in an arena. That bounds it, and frees it without recursion.
class HtmlTree {
 public:
  HtmlTree(std::string_view page, Allowance allowance) : allowance_(std::move(allowance)) {
    GumboOptions options = kGumboDefaultOptions;
    options.userdata = this;
    options.max_errors = 0;
    options.deallocator = [](void*, void*) {};
    options.allocator = [](void* self, std::size_t bytes) {
      HtmlTree& tree = *static_cast<HtmlTree*>(self);
      tree.allowance_.spend(bytes + alignof(void*));
      return tree.arena_.allocate(bytes, alignof(void*));
    };
    root_ = gumbo_parse_with_options(&options, page.data(), page.size())->root;
  }

  const GumboNode& root() const { return *root_; }

 private:
  Allowance allowance_;
  std::pmr::monotonic_buffer_resource arena_;
  const GumboNode* root_;
};

bool is_element(const GumboNode& node) {
  return node.type == GUMBO_NODE_ELEMENT || node.type == GUMBO_NODE_TEMPLATE;
}

std::string name_of(const GumboElement& element) {
  if (element.tag != GUMBO_TAG_UNKNOWN) return gumbo_normalized_tagname(element.tag);
  std::string_view tag(element.original_tag.data, element.original_tag.length);
  if (tag.empty()) return {};
  tag.remove_prefix(tag.substr(1).starts_with(disguise) ? 1 + disguise.size() : 1);
  return absl::AsciiStrToLower(std::string(tag.substr(0, tag.find_first_of(" \t\n\r\f/>"))));
}

/// Names and values in turn, as XmlAttributes wants them.
std::vector<const char*> attributes_of(const GumboElement& element) {
  std::vector<const char*> attributes;
  for (const GumboAttribute* each : items_of<GumboAttribute>(element.attributes)) {
    const bool is_switch = *each->value == '\0' && std::string_view(each->name) == "hidden";
    attributes.insert(attributes.end(), {each->name, is_switch ? each->name : each->value});
  }
  attributes.push_back(nullptr);
  return attributes;
}

/// The handler's limit on nesting bounds the recursion.
void walk(const GumboNode& node, io::XmlHandler& handler) {
  if (!is_element(node)) {
    if (node.type != GUMBO_NODE_COMMENT) handler.characters(node.v.text.text);
    return;
  }
  handler.start(name_of(node.v.element), io::XmlAttributes(attributes_of(node.v.element).data()));
  for (const GumboNode* child : items_of<GumboNode>(node.v.element.children)) walk(*child, handler);
  handler.end();
}

void find_styles(const GumboNode& node, const StyleHandler& handler, std::size_t depth = 0) {
  if (node.type != GUMBO_NODE_ELEMENT || depth > Collector::deepest_nesting) return;
  const GumboElement& element = node.v.element;
  const auto children = items_of<GumboNode>(element.children);
  if (element.tag == GUMBO_TAG_STYLE || element.tag == GUMBO_TAG_LINK) {
    const bool has_text = !children.empty() && !is_element(*children.front());
    handler(io::XmlAttributes(attributes_of(element).data()),
            has_text ? children.front()->v.text.text : "");
  } else if (name_of(element) != "noscript") {
    for (const GumboNode* child : children) find_styles(*child, handler, depth + 1);
  }
}

/// How many elements are open where the tree ends.
std::size_t final_depth(const GumboNode& root) {
  std::size_t depth = 0;
  for (const GumboNode* node = &root; is_element(*node) && node->v.element.children.length > 0;
       ++depth)
    node = items_of<GumboNode>(node->v.element.children).back();
  return depth;
}

/// The page, or a start of it that is already nested too deeply. Parsing takes time in the square
/// of the depth, so wherever the tags that lack an end tag have doubled, it is looked at.
std::string_view worth_parsing(std::string_view page, const Allowance& allowance) {
  std::size_t unclosed = 0;
  std::size_t suspect = 8 * Collector::deepest_nesting;
  for (std::size_t at = page.find('<'); at != std::string_view::npos; at = page.find('<', at + 1)) {
    unclosed =
        page.substr(at).starts_with("</") ? std::max<std::size_t>(unclosed, 1) - 1 : unclosed + 1;
    if (unclosed < suspect) continue;
    const std::string_view start = page.substr(0, at);
    if (final_depth(HtmlTree(start, allowance).root()) > Collector::deepest_nesting) return start;
    suspect *= 2;
  }
  return page;
}

}  // namespace

void walk_html(std::string_view page, Allowance allowance, io::XmlHandler& handler,
               const StyleHandler& styles) {
  allowance.spend(4 * page.size());
  const std::string plain = as_plain_html(page);
  page = worth_parsing(plain, allowance);
  const HtmlTree tree(page, std::move(allowance));
  if (styles) find_styles(tree.root(), styles);
  walk(tree.root(), handler);
}

}  // namespace interlin::document
