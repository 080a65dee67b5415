#include <algorithm>
#include <ostream>
#include <random>
#include <set>
#include <vector>

#include <doctest/doctest.h>

#include "aligner/words/links/carry.hpp"

namespace interlin::aligner {
namespace {

TEST_CASE("carried links join exactly the tokens that share a linked byte") {
  constexpr std::size_t length = 12;
  std::mt19937 random(3);
  const auto random_tokens = [&] {
    std::vector<Extent> tokens;
    for (std::size_t start = 0; start < length; start = tokens.back().end) {
      tokens.push_back({start, std::min(length, start + 1 + random() % 4)});
    }
    return tokens;
  };
  const auto token_at = [](const std::vector<Extent>& tokens, std::size_t byte) -> std::uint32_t {
    return std::ranges::upper_bound(tokens, byte, {}, &Extent::end) - tokens.begin();
  };
  for (int round = 0; round < 200; ++round) {
    const BySide<std::vector<Extent>> before{random_tokens(), random_tokens()};
    const BySide<std::vector<Extent>> after{random_tokens(), random_tokens()};
    std::set<Link> links;
    while (links.size() < 3) {
      links.insert(
          {token_at(before.source, random() % length), token_at(before.target, random() % length)});
    }
    std::set<Link> expected;
    for (std::size_t cell = 0; cell < length * length; ++cell) {
      const std::size_t source = cell / length;
      const std::size_t target = cell % length;
      if (!links.contains({token_at(before.source, source), token_at(before.target, target)})) {
        continue;
      }
      expected.insert({token_at(after.source, source), token_at(after.target, target)});
    }
    const Links carried = carry_links(
        {links.begin(), links.end()},
        {map_tokens(before.source, after.source), map_tokens(before.target, after.target)});
    REQUIRE(carried == Links(expected.begin(), expected.end()));
  }
}

}  // namespace
}  // namespace interlin::aligner
