#pragma once

#include <vector>

#include "aligner/corpus/pair_batch.hpp"
#include "aligner/model/model.hpp"

namespace interlin::aligner {

/// All that the model says of one form of a batch.
struct FormInfo {
  Word word;
  Lexicon::Traits traits;
  Spelt spelt;
};

/// For each side, by FormId.
using BatchWords = BySide<std::vector<FormInfo>>;

inline void look_up_words(const Model& model, const PairBatch& batch, BatchWords& found) {
  for (const Side side : both_sides) {
    const text::StringList& words = batch.sides[side].words;
    found[side].resize(words.size());
    for (FormId form = 0; form < words.size(); ++form) {
      const Word word = model.words[side].describe(words[form]);
      found[side][form] = {word, model.lexicon.traits(side, word.id()),
                           model.spelling.prepare(side, words[form])};
    }
  }
}

}  // namespace interlin::aligner
