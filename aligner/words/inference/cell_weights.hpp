#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "aligner/words/inference/batch_words.hpp"
#include "interlin/containers/grouping.hpp"

namespace interlin::aligner {

/// A pair of words' weight in each direction, by the side that is given.
using Weights = BySide<float>;

/// Both weights in four bytes, with eight bits of precision each. Cells are what fills the cache.
class PackedWeights {
 public:
  PackedWeights() = default;
  explicit PackedWeights(Weights weights)
      : bits_(rounded(weights.source) >> 16 | rounded(weights.target)) {}

  Weights unpack() const {
    return {std::bit_cast<float>(bits_ << 16), std::bit_cast<float>(bits_ & high_half)};
  }

 private:
  static constexpr std::uint32_t high_half = 0xFFFF0000;
  static std::uint32_t rounded(float weight) {
    return (std::bit_cast<std::uint32_t>(weight) + 0x8000) & high_half;
  }

  std::uint32_t bits_ = 0;
};

/// The lexicon's weights for every cell of many pairs at once.
///
/// No pair of words is ever hashed or searched for. The source words are visited in turn; each
/// one's rows of the lexicon are spread into small dense arrays over the batch's target words, and
/// all its occurrences read from those.
class CellWeights {
 public:
  /// Starts on a batch. The arguments must outlive the calls that follow.
  void bind(const Model& model, const PairBatch& batch, const BatchWords& words);

  /// Computes the cells of these pairs: one pair after another, each a row for every source token.
  /// A vector may be read past their end.
  std::span<const PackedWeights> compute(std::span<const std::uint32_t> pairs);

 private:
  /// A target word or prefix, numbered within the batch.
  using Column = std::uint32_t;
  using Row = std::span<const SparseTable::Entry>;

  /// One level's row of the lexicon for the source word at hand.
  class DenseRow {
   public:
    /// Forgets the last batch's columns.
    void reset(std::size_t target_ids);
    Column add_column(WordId target);
    void load(Row row);
    const Weights* data() const { return values_.data(); }

   private:
    static constexpr Column not_in_batch = 0;
    static constexpr Column never_seen = 1;

    Row loaded_;
    std::vector<Column> columns_;  // By target id.
    std::vector<WordId> targets_;  // By column.
    std::vector<Weights> values_;  // By column.
  };

  struct Source {
    std::array<Row, level_count> rows;
    std::array<float, level_count> remainders;
    FormId form;
  };

  struct Target {
    std::array<Column, level_count> columns;
    std::array<float, level_count> remainders;
  };

  /// A source token: where its row of cells starts, and its pair's target tokens.
  struct Occurrence {
    std::uint32_t first_cell;
    std::uint32_t first_token;
    std::uint32_t tokens;
  };

  void prefetch(const Source& source) const;
  void fill_rows(const Source& source);
  void add_unseen_look_alikes(std::size_t pair, PackedWeights* cells) const;

  const Model* model_ = nullptr;
  const PairBatch* batch_ = nullptr;
  const BatchWords* words_ = nullptr;
  std::array<DenseRow, level_count> rows_;
  std::vector<Target> targets_;
  std::vector<Source> sources_;
  std::vector<const Source*> present_;  // Those of them that the pairs at hand hold.
  Grouping<Occurrence> occurrences_;
  std::vector<PackedWeights> by_target_;
  std::vector<PackedWeights> cells_;
};

}  // namespace interlin::aligner
