#pragma once

#include <cstdint>
#include <vector>

#include "aligner/words/inference/link_posteriors.hpp"
#include "aligner/words/inference/pair_view.hpp"
#include "interlin/classifier/choices.hpp"

namespace interlin::aligner {

/// People link articles, auxiliaries and particles by conventions of their own. This puts each
/// doubtful cell of a pair as a choice, which a classifier can learn from their corrections.
///
/// A model saves that classifier's weights, so a change to the features needs a new format version.
class CellChoices {
 public:
  enum Answer : classifier::Label { unlinked, linked };

  /// `links` are those that the model chose. The pair and its posteriors must outlive the calls
  /// that follow.
  void reset(const PairView& pair, const LinkPosteriors& posteriors, const Links& links);

  /// The cells that a direction finds possible or that lie beside a link, sorted.
  const Links& cells() const { return cells_; }
  /// Before any feature counts, it has the cell's probability.
  classifier::Choice& choice_for(const Link& cell);

 private:
  enum Mark : std::uint8_t { none, doubtful, chosen };
  /// The grid has this many empty cells around it.
  static constexpr int margin = 2;

  std::size_t index_of(int source, int target) const {
    return (source + margin) * width_ + target + margin;
  }
  /// 1 or 0.
  classifier::Feature is_linked(int source, int target) const {
    return grid_[index_of(source, target)] == chosen ? 1 : 0;
  }
  classifier::Feature level_at(int source, int target) const;
  void add_surroundings(int source, int target);
  void add_words(Side side, const Link& cell);

  const PairView* pair_ = nullptr;
  LinkPosteriors posteriors_;
  std::size_t width_ = 0;
  std::vector<Mark> grid_;
  BySide<std::vector<std::uint32_t>> link_counts_;
  Links cells_;
  classifier::Choice choice_;
};

}  // namespace interlin::aligner
