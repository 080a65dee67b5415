#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "interlin/io/xml_parser.hpp"

namespace interlin::document {

/// Writes MathML, or an equation of Word's, on one line that keeps its value: 1/2, 10³, √(x+1).
class Formula {
 public:
  /// Whether an element starts one.
  static bool is_root(std::string_view element) { return element == "math" || element == "oMath"; }

  bool is_open() const { return !open_.empty(); }
  void start(std::string_view element, const io::XmlAttributes& attributes);
  void characters(std::string_view text);
  /// Returns the line when the root ends, and nothing before.
  std::string end();

  struct Node {
    std::string name;
    std::string text = {};
    /// The names and lines of its children, and of the properties that Word gives it.
    std::vector<std::pair<std::string, std::string>> parts = {};
  };

 private:
  std::vector<Node> open_;
};

}  // namespace interlin::document
