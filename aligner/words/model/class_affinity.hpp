#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "aligner/words/model/word_classes.hpp"
#include "interlin/aligner/side.hpp"

namespace interlin::aligner {

/// A word's class, and that of the word before it.
struct ClassContext {
  WordClass previous;
  WordClass own;
};

/// How readily a word of one class links to a word that follows another class: a case ending to
/// the word after "of", a verb ending to the word after "to". It helps most with rare words.
class ClassAffinity {
 public:
  static constexpr std::size_t table_size = WordClasses::count * WordClasses::count;
  static constexpr std::size_t count_size = 2 * table_size;

  /// A token's part of its links' cells: its rows if it is a source token, or else its columns.
  using Key = std::array<std::uint32_t, 2>;

  static Key key_of(Side side, ClassContext context) {
    constexpr std::uint32_t row = WordClasses::count;
    if (side == Side::target) return {context.own, context.previous};
    return {context.previous * row, (row + context.own) * row};
  }
  /// Where a link is counted: once for the word before each of its two.
  static Key cells_of(Key source, Key target) {
    return {source[0] + target[0], source[1] + target[1]};
  }

  /// The counts of the same links, with the sides exchanged.
  static std::vector<float> swapped(std::span<const float> links);

  ClassAffinity() = default;
  /// From `count_size` counts of links.
  explicit ClassAffinity(std::span<const float> links);

  /// The factor for a word of class `partner`, linked to one that follows `previous` on `side`.
  float of_preceding(Side side, WordClass previous, WordClass partner) const {
    const Key cells = cells_of(key_of(side, {previous, 0}), key_of(other(side), {0, partner}));
    return factors_[cells[side == Side::source ? 0 : 1]];
  }

  /// A link's lexical weights are multiplied by the factors of both its cells.
  const float* factors() const { return factors_.data(); }

 private:
  std::vector<float> factors_ = std::vector<float>(count_size, 1);
};

}  // namespace interlin::aligner
