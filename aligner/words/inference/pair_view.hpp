#pragma once

#include <cstddef>
#include <span>

#include "aligner/words/inference/batch_words.hpp"
#include "aligner/words/inference/cell_weights.hpp"

namespace interlin::aligner {

/// One sentence pair, as the model sees it.
struct PairView {
  /// Its index in its batch.
  std::size_t index;
  BySide<std::span<const FormId>> tokens;
  const BatchWords& words;
  /// The lexicon's weights, in a row for each source token.
  std::span<const PackedWeights> cells;
  const PairBatch& batch;
  /// What an encoder says of it, or null.
  const PairFactors* encoded = nullptr;

  /// Whether an encoder has most of the say that it can have.
  bool is_encoded() const { return encoded != nullptr && encoded->say > 0.5F; }
  std::size_t length(Side side) const { return tokens[side].size(); }
  const FormInfo& at(Side side, std::size_t position) const {
    return words.forms[side][tokens[side][position]];
  }
  Weights weights(std::size_t source, std::size_t target) const {
    return cells[source * length(Side::target) + target].unpack();
  }
  /// The same for a word on either side.
  std::uint32_t identity(Side side, FormId form) const {
    return words.spellings[side][form].identity;
  }
  ClassContext context(Side side, std::size_t position) const {
    return {position == 0 ? WordClass{WordClasses::sentence_start}
                          : at(side, position - 1).word.word_class,
            at(side, position).word.word_class};
  }
};

}  // namespace interlin::aligner
