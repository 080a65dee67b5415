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
  /// the words' frequencies. Adds the expected moves to `move_counts` where that is not empty.
  double infer(const BySide<std::span<FixedCount>>& move_counts = {});
  /// Valid after `infer`, until the next call of `reset` or `best_links`.
  const LinkPosteriors& posteriors() const { return posteriors_; }
  double log_likelihood(Side given) const { return directions_[given].log_likelihood; }

  /// One direction's most probable alignment, sorted.
  void best_links(Side given, Links& links);

 private:
  struct Direction {
    AlignmentTrellis trellis;
    hmm::Workspace<float> workspace;
    double log_likelihood = 0;
  };

  void infer_with_jumps(Side given, std::span<FixedCount> move_counts);
  void infer_without_jumps(Side given);

  const Model* model_ = nullptr;
  bool jumps_ = true;
  BySide<std::vector<WordClass>> classes_;
  BySide<Direction> directions_;
  LinkPosteriors posteriors_;
};

}  // namespace interlin::aligner
