#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/document/plain_text.hpp"

namespace interlin::segment {

/// A paragraph, or a part of a long one. Passages can be cut into sentences apart from each other.
struct Passage {
  std::string text;
  /// The characters before it in the whole text.
  std::size_t offset = 0;
  bool starts_paragraph = false;
  /// Only `most_sentence_tokens` ends a sentence early.
  bool is_one_sentence = false;
  /// Whether the next passage follows without a space.
  bool touches_next = false;
};

/// Cuts a text of any length into passages as it arrives, in bounded memory.
class PassageCutter {
 public:
  explicit PassageCutter(bool sentence_per_line) : sentence_per_line_(sentence_per_line) {}

  /// Takes a line without its end, or a piece of one that the next call continues, and appends the
  /// passages that are now complete. A line end counts as one character.
  void take(std::string_view line, bool continues, std::vector<Passage>& passages);
  /// The same for any piece of text, line ends and all. Throws Error unless it is UTF-8.
  void take_text(std::string_view text, std::vector<Passage>& passages);
  /// Appends what is left of the last paragraph.
  void finish(std::vector<Passage>& passages);

 private:
  std::size_t place_to_cut() const;
  void cut(std::size_t size, std::vector<Passage>& passages);

  bool sentence_per_line_;
  std::string line_;  // The start of one that `take_text` has not seen the end of.
  std::string pending_;
  std::size_t offset_ = 0;  // The characters before `pending_`.
  bool starts_paragraph_ = true;
  document::ParagraphBreaks breaks_;
};

}  // namespace interlin::segment
