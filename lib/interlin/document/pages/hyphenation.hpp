#pragma once

#include <string>
#include <string_view>

#include "interlin/text/vocabulary.hpp"

namespace interlin::document {

/// Whether a web address or a path runs from the end of `line` into the `next`.
bool breaks_address(std::string_view line, std::string_view next);

/// Joins printed lines. Whether a hyphen at a line's end belongs to its word is told by how the
/// document writes that word elsewhere.
class LineJoiner {
 public:
  /// Takes each line of the document, in order.
  void learn(std::string_view line);
  void append(std::string& paragraph, std::string_view line) const;

 private:
  /// What a hyphen marks. A suspended one stands for the end of a later word: "pre- and post-war".
  enum class Break { syllable, compound, suspended };

  void learn_word(std::string_view word, std::string_view after);
  Break judge(std::string_view before, std::string_view after, bool is_in_path) const;

  /// Folded. Beside words and compounds, it has "machine-" for what starts a compound in small
  /// letters, and "- and" for what follows a suspended hyphen.
  text::Vocabulary words_;
  bool follows_hyphen_ = false;
};

}  // namespace interlin::document
