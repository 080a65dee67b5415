#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "aligner/words/inference/fixed_count.hpp"
#include "aligner/words/inference/link_posteriors.hpp"
#include "aligner/words/inference/pair_view.hpp"
#include "aligner/words/kernels/pair_lanes.hpp"
#include "interlin/aligner/links.hpp"
#include "interlin/hmm/workspace.hpp"

namespace interlin::aligner {

using PairGroup = std::span<const PairView* const>;

/// Deals pairs to groups of like lengths. Where such a group would be mostly empty or very large,
/// its first pair goes alone, and the rest are dealt again. The order of the pairs is the same on
/// every processor.
void for_each_group(std::span<const PairView*> pairs, const std::function<void(PairGroup)>& visit);

/// Runs a model on a group of pairs, one in each vector lane, in reused memory. What it finds for a
/// pair does not depend on the rest of the group.
class GroupInference {
 public:
  /// Sets up pairs with two sides, from one slice of a batch. Without `jumps`, word order plays no
  /// part, as in IBM Model 1.
  void reset(const Model& model, PairGroup pairs, bool jumps);
  void reset(const Model& model, const PairView& alone, bool jumps);

  /// Finds the links whose mean posterior exceeds their pair's `least`.
  void infer(const ByLane<float>& least, bool counts_moves = false);
  /// These three are for after `infer`.
  LinkPosteriors posteriors(std::size_t pair) const;
  /// The sum of both directions' log-likelihoods, relative to the words' frequencies.
  double log_likelihood(std::size_t pair) const;
  /// Adds the expected moves, laid out as MoveRows says, if they were counted.
  void add_moves(std::size_t pair, BySide<std::vector<FixedCount>>& counts);

  /// For a pair that is alone: forbids all links to the tokens of `side` from `first` up to `end`.
  void leave_out(Side side, std::size_t first, std::size_t end);
  /// For a pair that is alone: one direction's most probable alignment, sorted.
  void best_links(Side given, Links& links);

 private:
  void lay_out_tokens(PairGroup pairs, Side side);
  void multiply_links(std::size_t lane, const PairFactors& factors);
  void collect_links(const ByLane<float>& least);

  const Model* model_ = nullptr;
  bool jumps_ = true;
  std::size_t lanes_ = 1;
  std::size_t pair_count_ = 0;
  PairLanes pairs_;
  std::vector<std::int32_t> codes_;
  std::vector<LikelyLink> links_;
  std::array<std::size_t, kernels::most_lanes + 1> link_starts_{};
  hmm::Workspace<float> workspace_;
};

}  // namespace interlin::aligner
