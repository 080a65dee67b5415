#include "interlin/document/markup/style_sheet.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>

#include "interlin/text/strings.hpp"

namespace interlin::document {
namespace {

StyleSheet::Style style_of(std::string_view declarations) {
  if (declarations.empty()) return {};
  std::string compact = absl::AsciiStrToLower(std::string(declarations));
  std::erase_if(compact, absl::ascii_isspace);
  StyleSheet::Style style;
  for (std::string_view each : text::split(compact, ';')) {
    const bool is_important = each.ends_with("!important");
    each = each.substr(0, each.find('!'));
    if (text::is_among(each, "display:none visibility:hidden"))
      return {.display = Role::hidden, .is_important = is_important};
    if (each.starts_with("display:") || (each.starts_with("visibility:") && !style.display)) {
      style.display = each == "display:block" ? Role::block : Role::none;
      style.is_important = is_important;
    }
    if (each == "vertical-align:super") style.position = Role::raised;
    if (each == "vertical-align:sub") style.position = Role::lowered;
  }
  return style;
}

/// The display of an element that is `shown` in some states, and `otherwise` in the rest. What is a
/// block at times does not run into its neighbours.
Role at_times(Role shown, Role otherwise) {
  if (otherwise == Role::block || otherwise == Role::apart) return otherwise;
  return shown == Role::block ? Role::apart : Role::none;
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
  allowance_.spend(20 * css.size());
  const std::string plain = without_comments(css);
  std::string_view selectors;
  std::size_t depth = 0;
  for (std::string_view rest = plain; rest.find_first_of("{}") != std::string_view::npos;) {
    const std::string_view part = rest.substr(0, rest.find_first_of("{}"));
    if (rest[part.size()] == '{') {
      // Statements such as @import, or an outer rule's declarations, may come first.
      const bool has_statements = depth > 0 || text::trim_start(part).starts_with('@');
      selectors = has_statements ? part.substr(part.rfind(';') + 1) : part;
      ++depth;
    } else if (depth > 0) {
      // A rule within another, such as @media, applies only at times.
      const bool always_applies = --depth == 0;
      const Style style = style_of(part);
      if (!style.display && style.position == Role::none) selectors = {};
      allowance_.spend(sizeof(Step) * selectors.size());
      for (Selector& selector : parse_selectors(std::exchange(selectors, {})))
        add_rule(std::move(selector), style, always_applies);
    }
    rest.remove_prefix(part.size() + 1);
  }
}

void StyleSheet::add_rule(Selector selector, Style style, bool always_applies) {
  if (selector.compounds.empty()) return;
  const Compound& subject = selector.compounds.back();
  Rule rule{style, selector.specificity, always_applies && selector.is_certain, {}};
  // `.tabs > .active` undoes `.tabs > .pane`, and `.menu .open ul` undoes `.menu ul`, once a script
  // has set the class.
  for (const Compound& outer : std::span(selector.compounds).first(selector.compounds.size() - 1)) {
    allowance_.spend(outer.names.size() * subject.element.size());
    for (const std::string& name : outer.names)
      rule.contexts.push_back(name + ' ' + subject.element);
  }
  if (style.display.value_or(Role::hidden) != Role::hidden) {
    shown_.insert(subject.names.begin(), subject.names.end());
    shown_.insert(rule.contexts.begin(), rule.contexts.end());
  }
  bool is_outermost = true;
  for (Compound& compound : selector.compounds) {
    steps_by_key_[compound.names.empty() ? compound.element : compound.names.front()].push_back(
        steps_.size());
    steps_.push_back({std::move(compound), std::exchange(is_outermost, false), std::nullopt});
  }
  steps_.back().rule = std::move(rule);
}

bool StyleSheet::has_context(std::size_t step) const {
  if (steps_[step].is_outermost) return true;
  const Level& parent = levels_.back();
  switch (steps_[step].compound.combinator) {
    case '>':
      return std::ranges::binary_search(parent.own, step - 1);
    case '+':
      return parent.last_child && std::ranges::binary_search(*parent.last_child, step - 1);
    case '~':
      return parent.children.contains(step - 1);
    default:
      return steps_[step - 1].open > 0;
  }
}

/// In the order of the rules.
std::vector<std::size_t> StyleSheet::steps_met(const StyledElement& element) {
  std::vector<std::size_t> met;
  const auto try_key = [&](std::string_view key) {
    const auto found = steps_by_key_.find(key);
    if (found == steps_by_key_.end()) return;
    std::ranges::copy_if(found->second, std::back_inserter(met), [&](std::size_t step) {
      const Compound& compound = steps_[step].compound;
      allowance_.spend(1 + compound.names.size() + compound.attributes.size());
      return has_context(step) && compound.matches(element);
    });
  };
  try_key("");
  try_key(element.element);
  std::ranges::for_each(element.names, try_key);
  std::ranges::sort(met);
  return met;
}

Role StyleSheet::role_of(const StyledElement& element,
                         const std::vector<std::size_t>& steps) const {
  const auto is_shown = [&](const std::string& name) { return shown_.contains(name); };
  const auto priority = [](const Rule* rule) {
    return std::pair(rule->style.is_important, rule->specificity);
  };
  const Rule own{style_of(element.attributes["style"]), {SIZE_MAX, 0, 0}, true, {}};
  std::vector<const Rule*> rules{&own};
  for (const std::size_t step : steps) {
    if (const std::optional<Rule>& rule = steps_[step].rule) rules.push_back(&*rule);
  }
  std::ranges::stable_sort(rules, {}, priority);

  Role display = Role::none;
  Role position = Role::none;
  for (const Rule* rule : rules) {
    if (rule->is_certain && rule->style.position != Role::none) position = rule->style.position;
    const std::optional<Role> next = rule->style.display;
    if (next == Role::hidden) {
      const bool is_undone = rule != &own && (std::ranges::any_of(element.names, is_shown) ||
                                              std::ranges::any_of(rule->contexts, is_shown));
      if (rule->is_certain && !is_undone) display = Role::hidden;
    } else if (next) {
      display = rule->is_certain ? *next : at_times(*next, display);
    }
  }
  return display == Role::none ? position : display;
}

Role StyleSheet::enter(std::string_view element, const io::XmlAttributes& attributes) {
  StyledElement styled{element, {}, attributes, !levels_.back().last_child};
  if (steps_.empty() && attributes["style"].empty()) return Role::none;
  std::vector<std::string_view> classes;
  text::split_at_blanks(attributes["class"], classes);
  styled.names.emplace_back("#").append(attributes["id"]);
  for (const std::string_view name : classes) styled.names.emplace_back(".").append(name);
  std::ranges::sort(styled.names);
  styled.names.erase(std::unique(styled.names.begin(), styled.names.end()), styled.names.end());

  std::vector<std::size_t> steps = steps_met(styled);
  const Role role = role_of(styled, steps);
  for (const std::size_t step : steps) ++steps_[step].open;
  if (!steps_.empty()) levels_.emplace_back().own = std::move(steps);
  return role;
}

void StyleSheet::leave() {
  if (levels_.size() == 1) return;
  std::vector<std::size_t> steps = std::move(levels_.back().own);
  levels_.pop_back();
  for (const std::size_t step : steps) {
    --steps_[step].open;
    if (!steps_[step].rule && steps_[step + 1].compound.combinator == '~')
      levels_.back().children.insert(step);
  }
  levels_.back().last_child = std::move(steps);
}

}  // namespace interlin::document
