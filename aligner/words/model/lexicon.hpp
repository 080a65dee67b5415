#pragma once

#include <array>
#include <vector>

#include "aligner/words/model/counts.hpp"
#include "aligner/words/model/parts.hpp"
#include "aligner/words/model/sparse_table.hpp"
#include "aligner/words/model/spelling.hpp"
#include "aligner/words/model/word_list.hpp"
#include "interlin/execution/execution.hpp"

namespace interlin::aligner {

/// Both directions' translation probabilities. Each is held as a *weight*: the probability over
/// the predicted word's share of its language, so that 1 means "no evidence".
///
/// A weight backs off from the pair of words through the pairs of their prefixes:
///
///     weight = own₀ + remainder₀ · (own₁ + remainder₁ · (own₂ + remainder₂))
///
/// where `own` is what a level's pair has earned, if it is in the table at all, and `remainder` is
/// what the level's given word or prefix keeps back.
class Lexicon {
 public:
  struct Level {
    SparseTable own;
    PerWord remainders;

    float remainder(Side given, WordId id) const {
      return id < remainders[given].size() ? remainders[given][id] : 1;
    }
  };

  /// What the lexicon holds for a word beside its pairs.
  struct Traits {
    /// Its weight when NULL predicts it.
    float null_weight = 1;
    /// The sum of its links' counts where it is given.
    float translations = 0;
    /// Whether it is rare enough that a look-alike may be missing from the table.
    bool is_rare = false;
  };

  /// Without evidence: every weight is 1.
  Lexicon() = default;
  Lexicon(const Counts& counts, const BySide<WordList>& words, const Spelling& spelling,
          const LexiconParts& parts, const Execution& execution);

  const Level& level(std::size_t index) const { return levels_[index]; }
  /// `word` may be `no_word`.
  const Traits& traits(Side side, WordId word) const {
    return word < traits_[side].size() ? traits_[side][word] : unseen_;
  }
  /// What `count` links would earn a pair of words, either of which may be `no_word`.
  BySide<float> weights_of(float count, const BySide<WordId>& pair,
                           const BySide<WordList>& words) const;
  /// What one link between two words adds to their weight, at all levels, where one is `given`.
  float weight_of_link(Side given, const BySide<Word>& pair, const BySide<WordList>& words) const;

 private:
  float rarity_of(const WordList& words, WordId id, std::size_t level) const;
  PerWord describe_words(const Counts& counts, const BySide<WordList>& words);
  void turn_into_weights(std::size_t level, const BySide<WordList>& words, const PerWord* boosts);

  LexiconParts parts_;
  std::array<Level, level_count> levels_;
  BySide<std::vector<Traits>> traits_;
  Traits unseen_;
};

}  // namespace interlin::aligner
