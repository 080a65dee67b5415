#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tagger/model/word_list.hpp"
#include "tagger/morphology/bundles.hpp"

namespace interlin::tagger {

/// What a corpus says of one form, and how often.
struct Analysis {
  WordId form = 0;
  Bundle bundle = 0;
  /// `no_word` if it gives none.
  WordId lemma = no_word;
  std::uint32_t count = 1;
};

/// The analyses of a corpus, by the keys of their forms.
class Analyses {
 public:
  Analyses() = default;
  /// Adds up those that are the same.
  Analyses(std::vector<Analysis> analyses, const WordList& words);

  /// The commonest first. `key` may be `no_word`.
  std::span<const Analysis> of_key(WordId key) const {
    return key < by_key_.size() ? by_key_[key] : std::span<const Analysis>();
  }
  std::span<const Analysis> all() const { return by_key_.items(); }

 private:
  Rows<Analysis> by_key_;
};

}  // namespace interlin::tagger
