#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "aligner/words/model/parts.hpp"
#include "aligner/words/model/word_classes.hpp"
#include "interlin/kernels/band.hpp"

namespace interlin::aligner {

/// Jumps this far or farther share one bucket in each direction.
inline constexpr int far_jump = kernels::band_reach;
inline constexpr std::size_t jump_buckets = kernels::band_diagonals;
/// A move is a jump's bucket, or this: the word goes to NULL.
inline constexpr std::size_t null_move = kernels::resting;
inline constexpr std::size_t move_kinds = kernels::band_moves;

constexpr std::size_t bucket_of(std::ptrdiff_t width) { return kernels::diagonal_of(width); }

using MoveRow = std::array<float, move_kinds>;

/// The rows in which one direction's moves are counted, `move_kinds` counts to a row.
struct MoveRows {
  /// By the class of the given word that a jump leaves.
  static constexpr std::size_t leaving(WordClass given) { return given; }
  /// By the class of the predicted word that moves, and by that of the word before it.
  static constexpr std::size_t moving(WordClass predicted) {
    return WordClasses::count + predicted;
  }
  static constexpr std::size_t following(WordClass predicted) {
    return 2 * WordClasses::count + predicted;
  }
  /// From the last link to the end of the sentence.
  static constexpr std::size_t ending = 3 * WordClasses::count;

  static constexpr std::size_t row_count = ending + 1;
  static constexpr std::size_t count_size = row_count * move_kinds;
};

/// One direction's model of word order.
struct JumpTable {
  JumpTable() = default;
  /// `monotony` is how far jumps favour the next word before anything is counted, from 0 to 1.
  JumpTable(std::span<const float> counts, const JumpParts& parts, float monotony = 0);

  /// As in JumpParts.
  float null_probability = 0;
  float uniform_share = 0;
  /// The distribution of all words' jumps together.
  MoveRow common{};
  /// As MoveRows numbers them. A row for leaving or ending is a distribution over the buckets. A
  /// row for moving or following holds factors, which say how much likelier than usual a move is.
  std::vector<MoveRow> rows;
};

}  // namespace interlin::aligner
