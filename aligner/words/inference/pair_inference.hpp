#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "aligner/words/inference/alignment_trellis.hpp"
#include "aligner/words/inference/batch_words.hpp"
#include "aligner/words/inference/cell_weights.hpp"
#include "aligner/words/inference/link_posteriors.hpp"
#include "interlin/aligner/links.hpp"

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
};

/// Runs a model on one pair at a time, in reused memory.
class PairInference {
 public:
  /// Sets up a pair with two sides. Without `jumps`, word order plays no part, as in IBM Model 1.
  void reset(const Model& model, const PairView& pair, bool jumps);
  /// Forbids all links to the tokens of `side` from `first` up to `end`.
  void leave_out(Side side, std::size_t first, std::size_t end);

  /// Computes the posteriors, and returns the sum of both directions' log-likelihoods relative to
  /// the words' frequencies. Adds the expected moves to `move_counts`, if it is given.
  double infer(BySide<std::vector<FixedCount>>* move_counts = nullptr);
  /// Valid after `infer`, until the next call of `reset` or `best_links`.
  const LinkPosteriors& posteriors() const { return posteriors_; }

  /// One direction's most probable alignment, sorted.
  void best_links(Side given, Links& links);

  ClassContext context(Side side, std::size_t position) const {
    return {classes_[side][position], classes_[side][position + 1]};
  }

 private:
  struct Direction {
    AlignmentTrellis trellis;
    hmm::Workspace<float> workspace;
  };
  struct Token {
    ClassAffinity::Key affinity;
    bool is_punctuation;
    bool is_function_word;
    /// For a link, by whether the other token is punctuation, and whether it is a function word.
    std::array<float, 2> factors;
    std::array<float, 2> floors;
  };

  template <class Affinity>
  void set_link_weights(const PairView& pair, const Affinity& affinity);
  void multiply_links(const PairFactors& factors);
  double infer_with_jumps(Side given, std::vector<FixedCount>* move_counts);
  double infer_without_jumps(Side given);

  const Model* model_ = nullptr;
  bool jumps_ = true;
  BySide<std::vector<WordClass>> classes_;  // After a first `sentence_start`.
  BySide<std::vector<Token>> tokens_;
  BySide<Direction> directions_;
  std::vector<std::uint32_t> places_;
  LinkPosteriors posteriors_;
};

}  // namespace interlin::aligner
