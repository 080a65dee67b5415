#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "aligner/model/word_classes.hpp"
#include "interlin/kernels/banded.hpp"

namespace interlin::aligner {

/// Jumps this far or farther share one bucket in each direction.
inline constexpr int far_jump = kernels::band_reach;
inline constexpr std::size_t jump_buckets = kernels::band_diagonals;
/// After the buckets comes the move that is no jump: a word goes to NULL.
inline constexpr std::size_t null_move = jump_buckets;

constexpr std::size_t bucket_of(std::ptrdiff_t width) {
  return std::clamp<std::ptrdiff_t>(width, -far_jump, far_jump) + far_jump;
}

using MoveRow = std::array<float, jump_buckets + 1>;

/// One direction's expected moves, as rows of one flat array.
struct JumpCounts {
  /// By the class of the given word that a jump leaves.
  static constexpr std::size_t leaving(WordClass word_class) { return word_class; }
  /// By the class of the predicted word that makes the move.
  static constexpr std::size_t arriving(WordClass word_class) {
    return WordClasses::count + word_class;
  }
  /// From the last linked word to the end of the sentence.
  static constexpr std::size_t ending = 2 * WordClasses::count;
  static constexpr std::size_t following(WordClass word_class) {
    return 2 * WordClasses::count + 1 + word_class;
  }
  static constexpr std::size_t row_count = 3 * WordClasses::count + 1;

  std::vector<MoveRow> rows = std::vector<MoveRow>(row_count);
};

/// One direction's model of word order.
struct JumpTable {
  JumpTable() = default;
  /// Without `by_class`, every word has the same distribution, as in Vogel's model.
  JumpTable(const JumpCounts& counts, bool by_class);

  /// The probability that a word goes to NULL.
  float null_probability = 0;
  /// The share of each jump that is spread evenly over the sentence.
  float uniform_share = 0;
  /// Over all words of a sentence.
  MoveRow common{};
  /// In the rows of JumpCounts. A row for leaving or ending is a distribution over the buckets; a
  /// row for arriving says how much likelier than usual each move is.
  std::vector<MoveRow> rows;
};

}  // namespace interlin::aligner
