#pragma once

#include <cstdint>
#include <vector>

#include "aligner/words/inference/link_posteriors.hpp"
#include "aligner/words/inference/pair_view.hpp"
#include "interlin/aligner/links.hpp"

namespace interlin::aligner {

/// Chooses a pair's links from the mean of the two directions' posteriors.
class PosteriorLinker {
 public:
  /// Replaces `links` with the likely ones, sorted. If it works `carefully`, words that are left
  /// unlinked may then join a neighbour, and the probabilities are calibrated.
  void link(const PairView& pair, const LinkPosteriors& posteriors, const ClassAffinity& affinity,
            bool carefully, Links& links);

 private:
  static constexpr std::uint32_t unlinked = UINT32_MAX;

  void accept(const Link& link, Links& links);
  bool is_linked(Side side, std::size_t position) const {
    return first_links_[side][position] != unlinked;
  }
  bool goes_on(Side side, const PairView& pair, std::uint32_t position, std::uint32_t partner,
               const Links& links) const;
  void attach(Side side, const PairView& pair, const LinkPosteriors& posteriors,
              const ClassAffinity& affinity, Links& links);

  /// For each word, the index of its link to the leftmost partner.
  BySide<std::vector<std::uint32_t>> first_links_;
  std::vector<LikelyLink> candidates_;
  Links near_misses_;
};

}  // namespace interlin::aligner
