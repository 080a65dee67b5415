#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "aligner/corpus/side.hpp"

namespace interlin::aligner {

/// Two different letters that stand for each other, such as "c" and "k", or "d" and "д".
struct LetterPair {
  char32_t target;
  char32_t source;

  auto operator<=>(const LetterPair&) const = default;
};

/// A word made ready for comparing. It borrows its text.
struct Spelt {
  std::string_view text;
  /// A bit for each source letter that the word holds or matches. Letters share bits.
  std::uint64_t letters = 0;
  std::uint16_t length = 0;
  /// How many of its letters set no bit of their own.
  std::uint16_t repeats = 0;
};

/// The prior belief that words which look alike translate each other.
class Spelling {
 public:
  Spelling() = default;
  explicit Spelling(std::vector<LetterPair> matches);

  Spelt prepare(Side side, std::string_view word) const;

  /// A pseudo-count: 1 for the same word, falling to 0 as the longest common subsequence falls
  /// below half of the longer word.
  float likeness(const Spelt& source, const Spelt& target) const {
    return may_be_alike(source, target) ? compare(source, target) : 0;
  }

  const std::vector<LetterPair>& matches() const { return matches_; }

 private:
  /// Rules out nine pairs in ten, from their lengths and their sets of letters.
  static bool may_be_alike(const Spelt& source, const Spelt& target) {
    const int longer = std::max(source.length, target.length);
    const int shared = count_bits(source.letters & target.letters) + source.repeats;
    return 4 * std::min<int>(shared, target.length) >= longer;
  }
  /// Without an instruction for it, `std::popcount` is a call to a library.
  static int count_bits(std::uint64_t bits) {
    bits -= (bits >> 1) & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
    return static_cast<int>((((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101) >>
                            56);
  }

  float compare(const Spelt& source, const Spelt& target) const;
  template <class Visit>
  void for_each_match(char32_t target, Visit visit) const;

  std::vector<LetterPair> matches_;  // Sorted.
};

}  // namespace interlin::aligner
