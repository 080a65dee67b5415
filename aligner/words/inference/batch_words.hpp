#pragma once

#include <vector>

#include "aligner/corpus/pair_batch.hpp"
#include "aligner/words/model/model.hpp"

namespace interlin::aligner {

/// What every token needs of its form. It is kept small, to stay in the cache.
struct FormInfo {
  Word word;
  float null_weight;
  bool is_rare;
};

/// What the model says of each form of a batch, by side and FormId.
struct BatchWords {
  BySide<std::vector<FormInfo>> forms;
  BySide<std::vector<CodedWord>> spellings;
  /// Only for a model that has corrections.
  BySide<std::vector<std::uint32_t>> correction_keys;

  void look_up(const Model& model, const PairBatch& batch) {
    for (const Side side : both_sides) {
      const text::StringList& words = batch.sides[side].words;
      forms[side].resize(words.size());
      spellings[side].resize(words.size());
      // Three loops, so that each one's misses in the cache overlap.
      for (FormId form = 0; form < words.size(); ++form) {
        forms[side][form].word = model.words[side].describe(words[form]);
      }
      for (FormInfo& form : forms[side]) {
        const Lexicon::Traits& traits = model.lexicon.traits(side, form.word.id());
        form.null_weight = traits.null_weight;
        form.is_rare = traits.is_rare;
      }
      for (FormId form = 0; form < words.size(); ++form) {
        spellings[side][form] = model.spelling.prepare(side, words[form]);
      }
      correction_keys[side].resize(model.corrections.pairs().empty() ? 0 : words.size());
      for (FormId form = 0; form < correction_keys[side].size(); ++form)
        correction_keys[side][form] = Corrections::Key::hash_of(words[form]);
    }
  }
};

}  // namespace interlin::aligner
