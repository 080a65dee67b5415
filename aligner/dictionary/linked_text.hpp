#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "aligner/dictionary/headwords.hpp"
#include "interlin/aligner/links.hpp"

namespace interlin::aligner {

/// A whole bitext with its links, in a few bytes for each token, for finding terms in.
class LinkedText {
 public:
  struct ShortLink {
    BySide<std::uint16_t> positions;
    float probability;
  };

  struct Pair {
    BySide<std::span<const SpellingId>> tokens;
    std::span<const ShortLink> links;
    /// Whether it repeats no earlier pair.
    bool is_first;
  };

  void add(const BySide<std::span<const SpellingId>>& tokens, const Links& links, bool is_first) {
    for (const Side side : both_sides) {
      tokens_[side].insert(tokens_[side].end(), tokens[side].begin(), tokens[side].end());
    }
    for (const Link& link : links) {
      links_.push_back(
          {{static_cast<std::uint16_t>(link.source), static_cast<std::uint16_t>(link.target)},
           link.probability});
    }
    starts_.push_back({{tokens_.source.size(), tokens_.target.size()}, links_.size()});
    is_first_.push_back(is_first);
  }

  std::size_t size() const { return is_first_.size(); }

  Pair operator[](std::size_t pair) const {
    const Start& start = starts_[pair];
    const Start& end = starts_[pair + 1];
    const auto tokens = [&](Side side) {
      return std::span(tokens_[side].data() + start.tokens[side],
                       tokens_[side].data() + end.tokens[side]);
    };
    return {{tokens(Side::source), tokens(Side::target)},
            {links_.data() + start.links, links_.data() + end.links},
            is_first_[pair]};
  }

 private:
  struct Start {
    BySide<std::size_t> tokens;
    std::size_t links = 0;
  };

  BySide<std::vector<SpellingId>> tokens_;
  std::vector<ShortLink> links_;
  std::vector<Start> starts_{1};
  std::vector<bool> is_first_;
};

}  // namespace interlin::aligner
