#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "interlin/text/vocabulary.hpp"

namespace interlin::segment {

/// What a full stop after a word is likely to be.
enum class Stop {
  /// The end of a sentence.
  full,
  /// That of an abbreviation which often ends one too: "etc."
  either,
  /// That of an initial, an ordinal number or another abbreviation.
  short_form,
  /// That of one which always leads on: "Dr.", "e.g."
  leading
};

/// Which words of a text are abbreviations, and which are capitalised only to open a sentence. Some
/// common abbreviations are known, and the rest is learned as in Punkt (Kiss and Strunk, 2006).
class Abbreviations {
 public:
  void learn(std::string_view paragraph);

  /// `word` lacks its last full stop, and `before` is the word before it.
  Stop stop_after(std::string_view word, std::string_view before) const;

  enum class Capital { unknown, opens_sentence, is_name };
  /// Why a word has its capital.
  Capital capital_of(std::string_view word) const;

 private:
  struct Tally {
    std::uint32_t with_stop = 0;
    std::uint32_t without_stop = 0;
    /// Of those with one: a small letter or a comma follows, or the paragraph's end; or it stands
    /// first in its sentence.
    std::uint32_t goes_on = 0;
    std::uint32_t ends_paragraph = 0;
    std::uint32_t opens_sentence = 0;
    /// Away from the start of a sentence.
    std::uint32_t small = 0;
    std::uint32_t capitalised = 0;
  };

  Tally tally_of(std::string_view word) const;
  Stop learned_stop(std::string_view word) const;

  text::Vocabulary words_;
  std::vector<Tally> tallies_;
  double word_count_ = 0;
  double stop_count_ = 0;
};

/// A run of text between spaces, without the punctuation at its ends.
std::string_view bare_word(std::string_view chunk);

}  // namespace interlin::segment
