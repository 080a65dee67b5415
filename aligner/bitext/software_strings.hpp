#pragma once

#include <string>

#include "aligner/bitext/record_reader.hpp"

// What software's messages hold that prose does not.

namespace interlin::aligner {

/// Finds the marks of shortcut keys (`_Open`, `E&xit`, `Pr~int`) in the pairs of one file, in
/// order.
class ShortcutFinder {
 public:
  /// Adds them to the codes of a source that is a label, and of its translation.
  void mark(ParsedRecord::Text& source, ParsedRecord::Text& target);

 private:
  bool is_shortcut(std::string_view source, std::size_t at, std::string_view target);

  /// The marks that the file has used at the start of a word, where they can be nothing else.
  std::string proven_;
};

/// Whether a text has nothing but white space and codes.
bool is_blank(const ParsedRecord::Text& text);

/// `pair`, unless the source is a key such as `basket.empty_notice`, or a side has the branches of
/// ICU's MessageFormat.
State state_of_message(const ParsedRecord::Text& source, const ParsedRecord::Text& target);

}  // namespace interlin::aligner
