#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/io/xml_parser.hpp"

namespace interlin::document {

struct StyledElement {
  std::string_view element;
  /// Its classes and its id, with their signs, sorted.
  std::vector<std::string> names;
  io::XmlAttributes attributes;
  /// Whether no element precedes it in its parent.
  bool is_first;
};

/// What a CSS selector asks of one element, such as `span.note[lang=de]`.
struct Compound {
  struct Attribute {
    std::string name;
    /// The sign before the `=`, or `=` itself, or 0 if any value will do.
    char test = 0;
    std::string value;
  };

  /// How it stands to the compound before: ' ', '>', '+' or '~'.
  char combinator = ' ';
  /// Empty for any.
  std::string element;
  /// Its classes and ids, with their signs.
  std::vector<std::string> names;
  std::vector<Attribute> attributes;
  bool is_first = false;

  bool matches(const StyledElement& other) const;
};

struct Selector {
  /// From the outermost to the one that is styled. Empty for what selects no element's own text,
  /// such as `::before`, and for what is no selector.
  std::vector<Compound> compounds;
  /// Ids, then classes and their like, then elements.
  std::array<std::size_t, 3> specificity{};
  /// False if it also asks for a state, such as `:hover`, which the compounds leave out.
  bool is_certain = true;
};

/// The selectors that commas divide in `list`.
std::vector<Selector> parse_selectors(std::string_view list);

}  // namespace interlin::document
