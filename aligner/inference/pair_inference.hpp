#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "aligner/inference/alignment_trellis.hpp"
#include "aligner/inference/batch_words.hpp"
#include "aligner/inference/cell_weights.hpp"
#include "aligner/links/link.hpp"

namespace interlin::aligner {

/// One sentence pair, as the model sees it.
struct PairView {
  /// Its index in its batch.
  std::size_t index;
  BySide<std::span<const FormId>> tokens;
  const BatchWords& words;
  /// A row for each source token.
  std::span<const Weights> cells;

  std::size_t length(Side side) const { return tokens[side].size(); }
  const FormInfo& at(Side side, std::size_t position) const {
    return words[side][tokens[side][position]];
  }
};

/// Both directions' probabilities of the links in one pair.
class LinkPosteriors {
 public:
  /// With the words of `given` as the states: the probability that the predicted word at `step`
  /// links to each of them. What is missing from 1 goes to NULL.
  std::span<const float> row(Side given, std::size_t step) const {
    return {first_[given] + step * strides_[given], lengths_[given]};
  }
  float given(Side side, std::size_t source, std::size_t target) const {
    return side == Side::source ? row(side, target)[source] : row(side, source)[target];
  }
  float mean(std::size_t source, std::size_t target) const {
    return (given(Side::source, source, target) + given(Side::target, source, target)) / 2;
  }

  /// Calls `visit(target, forward, reverse)` for each link of one source token.
  template <class Visit>
  void for_each_in_row(std::size_t source, Visit visit) const {
    const std::span<const float> reverse = row(Side::target, source);
    const float* const forward = first_.source + source;
    const std::size_t stride = strides_.source;
    for (std::size_t target = 0; target < reverse.size(); ++target) {
      visit(target, forward[target * stride], reverse[target]);
    }
  }

 private:
  friend class PairInference;
  BySide<const float*> first_;
  BySide<std::size_t> strides_;
  BySide<std::size_t> lengths_;
};

/// Runs a model on one pair at a time, in reused memory.
class PairInference {
 public:
  /// Sets up a pair with two sides. Without `jumps`, word order plays no part, as in IBM Model 1.
  void reset(const Model& model, const PairView& pair, bool jumps);

  /// Computes the posteriors, and returns the sum of both directions' log-likelihoods relative to
  /// the words' frequencies. Adds the expected moves to `move_counts`, if it is given.
  double infer(BySide<std::vector<FixedCount>>* move_counts = nullptr);
  /// Valid after `infer`, until the next call of `reset` or `best_links`.
  const LinkPosteriors& posteriors() const { return posteriors_; }

  ClassContext context(Side side, std::size_t position) const {
    return {classes_[side][position], classes_[side][position + 1]};
  }

  /// One direction's most probable alignment, sorted.
  void best_links(Side given, Links& links);

 private:
  struct Direction {
    AlignmentTrellis trellis;
    hmm::Workspace<float> workspace;
  };

  template <class Adjust>
  void set_link_weights(const PairView& pair, Adjust adjust);
  double infer_with_jumps(Side given, std::vector<FixedCount>* move_counts);
  double infer_without_jumps(Side given);

  const Model* model_ = nullptr;
  bool jumps_ = true;
  BySide<std::vector<WordClass>> classes_;     // After a first `sentence_start`.
  BySide<std::vector<float>> function_words_;  // 1 or 0 for each token.
  BySide<Direction> directions_;
  LinkPosteriors posteriors_;
};

}  // namespace interlin::aligner
