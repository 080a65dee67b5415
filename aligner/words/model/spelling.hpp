#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "interlin/aligner/side.hpp"

namespace interlin::aligner {

/// Two different letters that stand for each other, such as "c" and "k", or "d" and "д".
struct LetterPair {
  char32_t target;
  char32_t source;

  auto operator<=>(const LetterPair&) const = default;
};

/// A letter in one byte. ASCII keeps its own, and the letters of any one alphabet stay apart.
using LetterCode = std::uint8_t;

/// A word made ready for comparing.
struct CodedWord {
  /// A bit for each source letter that the word holds or matches. Letters share bits.
  std::uint64_t letter_set = 0;
  /// A hash of the whole word.
  std::uint32_t identity = 0;
  /// How many letters are compared, and how many of those set no bit of their own.
  std::uint8_t length = 0;
  std::uint8_t repeats = 0;
  std::array<LetterCode, 26> letters{};
};

/// The prior belief that words which look alike translate each other.
class Spelling {
 public:
  Spelling() : Spelling(std::vector<LetterPair>()) {}
  /// `matches` come strongest first.
  explicit Spelling(std::vector<LetterPair> matches);

  CodedWord prepare(Side side, std::string_view word) const;

  /// A pseudo-count of links. It grows with the words' longest common
  /// subsequence, and is 0 unless that is most of them.
  float likeness(const CodedWord& source, const CodedWord& target) const {
    // The sets of letters bound the subsequence, and rule out nine pairs in ten.
    const int most = count_bits(source.letter_set & target.letter_set) + source.repeats;
    return is_enough(std::min<int>(most, target.length), source, target) ? compare(source, target)
                                                                         : 0;
  }

  const std::vector<LetterPair>& matches() const { return matches_; }

 private:
  /// Whether so many common letters are four sevenths of the words' mean length.
  static bool is_enough(int common, const CodedWord& source, const CodedWord& target) {
    return 7 * common >= 2 * (source.length + target.length);
  }
  /// Without an instruction for it, `std::popcount` is a call to a library.
  static int count_bits(std::uint64_t bits) {
    bits -= (bits >> 1) & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F;
    return static_cast<int>((bits * 0x0101010101010101) >> 56);
  }

  float compare(const CodedWord& source, const CodedWord& target) const;

  std::vector<LetterPair> matches_;
  /// For each target letter, the source letters that it matches. It fills spare places itself.
  std::array<std::array<LetterCode, 3>, 256> equivalents_{};
};

}  // namespace interlin::aligner
