#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "aligner/glossary/counts/headwords.hpp"
#include "interlin/aligner/links.hpp"
#include "interlin/io/packing.hpp"
#include "interlin/io/spool.hpp"

namespace interlin::aligner {

/// What lies before a token: nothing, white space, or something that is no token, such as `%s`.
enum class Joint : std::uint8_t { touch, space, gap };

/// Consecutive pairs with their links, in a few bytes for each token.
class LinkedPairs {
 public:
  struct ShortLink {
    BySide<std::uint16_t> positions;
    float probability;
  };

  struct Pair {
    /// Its position in the bitext.
    std::size_t position;
    BySide<std::span<const SpellingId>> tokens;
    BySide<std::span<const Joint>> joints;
    std::span<const ShortLink> links;
    /// Whether it repeats no earlier pair.
    bool is_first;

    std::size_t size() const { return tokens.source.size() + tokens.target.size(); }
  };

  void add(std::size_t position, const BySide<std::span<const SpellingId>>& tokens,
           const BySide<std::vector<Joint>>& joints, const Links& links, bool is_first) {
    for (const Side side : both_sides) {
      tokens_[side].insert(tokens_[side].end(), tokens[side].begin(), tokens[side].end());
      joints_[side].insert(joints_[side].end(), joints[side].begin(), joints[side].end());
    }
    for (const Link& link : links) {
      links_.push_back(
          {{static_cast<std::uint16_t>(link.source), static_cast<std::uint16_t>(link.target)},
           link.probability});
    }
    ends_.push_back({position,
                     {tokens_.source.size(), tokens_.target.size()},
                     links_.size(),
                     is_first ? 1U : 0U});
  }

  std::size_t size() const { return ends_.size(); }

  Pair operator[](std::size_t pair) const {
    const End start = pair == 0 ? End() : ends_[pair - 1];
    const End& end = ends_[pair];
    const auto part = [&](const auto& all, Side side) {
      return std::span(all[side].data() + start.tokens[side], all[side].data() + end.tokens[side]);
    };
    return {end.position,
            {part(tokens_, Side::source), part(tokens_, Side::target)},
            {part(joints_, Side::source), part(joints_, Side::target)},
            {links_.data() + start.links, links_.data() + end.links},
            end.is_first != 0};
  }

 private:
  friend class LinkedText;

  struct End {
    std::size_t position = 0;
    BySide<std::size_t> tokens = {};
    std::size_t links = 0;
    std::size_t is_first = 0;
  };

  BySide<std::vector<SpellingId>> tokens_;
  BySide<std::vector<Joint>> joints_;
  std::vector<ShortLink> links_;
  std::vector<End> ends_;
};

/// A whole bitext with its links, for finding terms in. Past `memory_bytes` it goes to a file.
class LinkedText {
 public:
  explicit LinkedText(std::size_t memory_bytes) : parts_(memory_bytes) {}

  void add(const LinkedPairs& pairs) {
    io::Packer packer;
    packer.write(pairs.tokens_.source, pairs.tokens_.target, pairs.joints_.source,
                 pairs.joints_.target, pairs.links_, pairs.ends_);
    parts_.add(packer.bytes);
  }

  template <class Visit>
  void for_each_pair(Visit visit) const {
    std::string buffer;
    LinkedPairs pairs;
    for (std::size_t index = 0; index < parts_.size(); ++index) {
      io::Unpacker(parts_.read(index, buffer))
          .read(pairs.tokens_.source, pairs.tokens_.target, pairs.joints_.source,
                pairs.joints_.target, pairs.links_, pairs.ends_);
      for (std::size_t pair = 0; pair < pairs.size(); ++pair) visit(pairs[pair]);
    }
  }

 private:
  io::Spool parts_;
};

}  // namespace interlin::aligner
