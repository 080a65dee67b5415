#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "interlin/document/collector.hpp"
#include "interlin/io/xml_parser.hpp"

namespace interlin::document {

/// What CSS does to text: it hides it, raises it, lowers it or makes it a block. Only rules that
/// name one class or id are applied, and nothing is hidden that any other rule might show.
class StyleSheet {
 public:
  void add(std::string_view css);
  Role role_of(std::string_view element, const io::XmlAttributes& attributes) const;

 private:
  void add_rule(std::string_view selectors, std::string_view declarations, bool always_applies);

  /// By selector: `.note`, `span.note` or `#note`.
  std::map<std::string, Role, std::less<>> roles_;
  /// The classes and ids, with their signs, that some rule shows.
  std::set<std::string, std::less<>> shown_;
};

}  // namespace interlin::document
