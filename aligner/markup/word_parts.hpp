#pragma once

#include <string_view>

// Where a tag goes within the words at the ends of its run.

namespace interlin::aligner {

/// The text that a mark holds, and what it leaves out of its first word and of its last.
struct MarkedWords {
  std::string_view before;
  std::string_view marked;
  std::string_view after;

  bool are_whole() const;
};

/// A run of the target, with its first word and its last, which are views into it.
struct LinkedWords {
  std::string_view all;
  std::string_view first;
  std::string_view last;
  /// How much the first also translates words before the mark, and the last words after it.
  double first_is_shared = 0;
  double last_is_shared = 0;
};

struct Fitted {
  /// A view into the run, never empty.
  std::string_view text;
  /// The target repeats the marked letters.
  bool is_exact = false;
};

/// Leaves out the punctuation that clings to the run, and the parts of a compound that translate
/// other words. A mark within a word that the target repeats gets the same letters.
Fitted fit_to_words(const MarkedWords& source, const LinkedWords& target);

}  // namespace interlin::aligner
