#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "interlin/document/allowance.hpp"
#include "interlin/document/collector.hpp"
#include "interlin/document/markup/selector.hpp"

namespace interlin::document {

/// What CSS does to text: it hides it, raises it, lowers it or makes it a block. Nothing is hidden
/// that another rule might show, as it would the text of a closed tab.
class StyleSheet {
 public:
  /// `allowance` bounds both the rules' memory and the work of matching them.
  explicit StyleSheet(Allowance allowance = {}) : allowance_(std::move(allowance)) {}

  /// All rules come before the first element.
  void add(std::string_view css);

  /// The role of the next element, whose parent is the last one that was entered and not left.
  Role enter(std::string_view element, const io::XmlAttributes& attributes);
  void leave();

  struct Style {
    /// `hidden`, `block` or `none`, if it says how the element is displayed.
    std::optional<Role> display;
    Role position = Role::none;
    bool is_important = false;
  };

 private:
  struct Rule {
    Style style;
    std::array<std::size_t, 3> specificity;
    bool is_certain;
    /// The places in which it applies, by which a rule that undoes it is known.
    std::vector<std::string> contexts;
  };
  /// A selector's compound. It is met by an element that it matches, if the step before it is met
  /// where the combinator says.
  struct Step {
    Compound compound;
    bool is_outermost;
    /// Only a selector's last step has one.
    std::optional<Rule> rule;
    /// How many open elements meet it.
    std::size_t open = 0;
  };
  /// The steps that an open element meets, and that its children have met so far.
  struct Level {
    std::vector<std::size_t> own;
    std::optional<std::vector<std::size_t>> last_child;
    std::set<std::size_t> children;
  };

  void add_rule(Selector selector, Style style, bool always_applies);
  bool has_context(std::size_t step) const;
  std::vector<std::size_t> steps_met(const StyledElement& element);
  Role role_of(const StyledElement& element, const std::vector<std::size_t>& steps) const;

  Allowance allowance_;
  std::vector<Step> steps_;
  /// Steps by a class or an id that they need, or else by their element.
  std::map<std::string, std::vector<std::size_t>, std::less<>> steps_by_key_;
  /// The classes, ids and contexts that some rule shows.
  std::set<std::string, std::less<>> shown_;
  std::vector<Level> levels_{1};
};

}  // namespace interlin::document
