#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "interlin/aligner/side.hpp"
#include "interlin/hmm/workspace.hpp"

namespace interlin::aligner {

/// A possible link and a number for it.
struct ScoredCell {
  std::uint32_t source;
  std::uint32_t target;
  float value;
};

/// Both directions' probabilities of the links in one pair: a view of the two HMMs' posteriors.
class LinkPosteriors {
 public:
  LinkPosteriors() = default;
  /// Each table has a row for each predicted word, with the given words from state 1 on.
  LinkPosteriors(const hmm::StepTable<float>& forward, const hmm::StepTable<float>& reverse)
      : first_{&forward[0][1], &reverse[0][1]},
        strides_{forward[0].size(), reverse[0].size()},
        lengths_{reverse.length(), forward.length()} {}

  /// A link's probability in the direction where the words of `side` are given.
  float given(Side side, std::size_t source, std::size_t target) const {
    return side == Side::source ? first_.source[target * strides_.source + source]
                                : first_.target[source * strides_.target + target];
  }
  float mean(std::size_t source, std::size_t target) const {
    return (given(Side::source, source, target) + given(Side::target, source, target)) / 2;
  }

  /// The links, in order, for which `value(forward, reverse)` exceeds `least`, of at most `rows`
  /// source tokens from `first_row` on. They lie in `buffer`.
  template <class Value>
  std::span<const ScoredCell> select(Value value, float least, std::vector<ScoredCell>& buffer,
                                     std::size_t first_row = 0,
                                     std::size_t rows = UINT32_MAX) const {
    const std::size_t end = std::min(lengths_.source, first_row + rows);
    const LinkPosteriors view = *this;  // The stores below cannot change a local copy.
    std::size_t count = 0;
    for (std::uint32_t i = first_row; i < end; ++i) {
      kernels::grow_to(buffer, count + view.lengths_.target);
      ScoredCell* const cells = buffer.data();
      // Which links pass is unpredictable, so each is written and then kept or not.
      for (std::uint32_t j = 0; j < view.lengths_.target; ++j) {
        const float found = value(view.given(Side::source, i, j), view.given(Side::target, i, j));
        cells[count] = {i, j, found};
        count += found > least ? 1 : 0;
      }
    }
    return {buffer.data(), count};
  }

 private:
  BySide<const float*> first_;
  BySide<std::size_t> strides_;
  BySide<std::size_t> lengths_;
};

}  // namespace interlin::aligner
