#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/segment/spelling.hpp"
#include "interlin/segment/token_list.hpp"
#include "interlin/text/breaker.hpp"

namespace interlin::segment {

/// A stretch of a paragraph: an atom, or a token made of atoms.
struct Piece {
  /// Bytes of the paragraph.
  std::size_t begin = 0;
  std::size_t end = 0;
  /// What comes just before it: white space, and ICU's breaks.
  bool after_space = true;
  bool after_word_break = true;
  bool after_sentence_break = false;
  /// Where the rules for sentences leave no doubt, whether one ends just before it.
  std::optional<bool> ruled_break = {};
  /// Whether it lies in a web or mail address.
  bool in_address = false;
  /// Whether no token may start with it, as within a mail address.
  bool continues_token = false;
  /// Whether it lies in the marks of notes after a sentence.
  bool in_note = false;

  std::string key = {};
  Feature word = 0;
  Shape shape = {};
  TokenHabits habits = {};
};

/// The piece at `index`, or an empty one beyond either end.
inline const Piece& piece_at(std::span<const Piece> pieces, std::size_t index) {
  static const Piece beyond;
  return index < pieces.size() ? pieces[index] : beyond;
}

/// A token that came already cut.
Piece piece_of(std::string_view token, const TokenList& known);

/// The token made of `atoms`, which are neighbours in `paragraph`.
Piece join(std::span<const Piece> atoms, std::string_view paragraph, const TokenList& known);

/// Cuts text into *atoms*, which no token boundary falls inside: runs of letters, runs of digits,
/// and single other characters. In scripts without spaces every letter is one. For one thread.
class Atomiser {
 public:
  /// `paragraph` must have no line ends.
  void split(std::string_view paragraph, const TokenList& known, std::vector<Piece>& atoms);

 private:
  text::Breaker words_{text::Breaker::Unit::word};
  text::Breaker sentences_{text::Breaker::Unit::sentence};
  std::vector<std::string_view> stretches_;
};

/// Gives the atoms of a paragraph their `ruled_break`.
void apply_sentence_rules(std::string_view paragraph, std::span<Piece> atoms);

}  // namespace interlin::segment
