#include "interlin/document/markup/style_sheet.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>

#include "interlin/text/strings.hpp"

namespace interlin::document {
namespace {

struct Style {
  std::optional<bool> is_shown;
  Role role = Role::none;
};

Style style_of(std::string_view declarations) {
  if (declarations.empty()) return {};
  std::string compact = absl::AsciiStrToLower(std::string(declarations));
  std::erase_if(compact, absl::ascii_isspace);
  Style style;
  for (std::string_view each : text::split(compact, ';')) {
    each = each.substr(0, each.find('!'));
    if (text::is_among(each, "display:none visibility:hidden")) return {false, Role::hidden};
    if (each.starts_with("display:") || each.starts_with("visibility:")) style.is_shown = true;
    if (each == "display:block") style.role = Role::block;
    if (each == "vertical-align:super") style.role = Role::raised;
    if (each == "vertical-align:sub") style.role = Role::lowered;
  }
  return style;
}

std::string without_comments(std::string_view css) {
  std::string plain;
  for (std::size_t at = 0; at < css.size();) {
    const std::size_t comment = std::min(css.find("/*", at), css.size());
    plain += css.substr(at, comment - at);
    at = std::min(css.find("*/", comment + 2), css.size()) + 2;
  }
  return plain;
}

}  // namespace

void StyleSheet::add(std::string_view css) {
  const std::string plain = without_comments(css);
  std::string_view selectors;
  std::size_t depth = 0;
  for (std::string_view rest = plain; rest.find_first_of("{}") != std::string_view::npos;) {
    const std::string_view part = rest.substr(0, rest.find_first_of("{}"));
    if (rest[part.size()] == '{') {
      selectors = part.substr(part.rfind(';') + 1);
      ++depth;
    } else if (depth > 0) {
      // A rule within another, such as @media, applies only at times.
      add_rule(std::exchange(selectors, {}), part, --depth == 0);
    }
    rest.remove_prefix(part.size() + 1);
  }
}

void StyleSheet::add_rule(std::string_view selectors, std::string_view declarations,
                          bool always_applies) {
  const Style style = style_of(declarations);
  for (std::string_view selector : text::split(selectors, ',')) {
    selector = text::trim(selector);
    if (always_applies && style.role != Role::none) roles_[std::string(selector)] = style.role;
    if (!style.is_shown.value_or(false)) continue;
    selector.remove_prefix(selector.find_last_of(" \t\n>+~") + 1);
    // What is a block in some places does not run into its neighbours anywhere.
    if (style.role == Role::block) roles_.emplace(selector, Role::apart);
    for (std::size_t at = selector.find_first_of(".#"); at != std::string_view::npos;
         at = selector.find_first_of(".#", at + 1))
      shown_.emplace(selector.substr(at, selector.find_first_of(".#:[", at + 1) - at));
  }
}

Role StyleSheet::role_of(std::string_view element, const io::XmlAttributes& attributes) const {
  const Style own = style_of(attributes["style"]);
  if (own.role != Role::none || roles_.empty()) return own.role;
  std::vector<std::string> names;
  for (const std::string_view name : text::split(attributes["class"], ' '))
    names.emplace_back(".").append(name);
  names.emplace_back("#").append(attributes["id"]);
  const bool is_shown = own.is_shown.value_or(false) || std::ranges::any_of(names, [&](auto& name) {
                          return shown_.contains(name);
                        });
  Role role = Role::none;
  for (const std::string& name : names) {
    for (const std::string& selector : {name, std::string(element) + name}) {
      const auto rule = roles_.find(selector);
      if (rule == roles_.end() || (is_shown && rule->second == Role::hidden)) continue;
      if (role != Role::hidden) role = rule->second;
    }
  }
  return role;
}

}  // namespace interlin::document
