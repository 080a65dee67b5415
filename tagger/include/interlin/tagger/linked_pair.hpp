#pragma once

#include <compare>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace interlin::tagger {

/// The positions of a source token and of a target token, from 0.
struct Link {
  std::size_t source = 0;
  std::size_t target = 0;

  auto operator<=>(const Link&) const = default;
};

/// A sentence, its translation, and the links between their tokens in any order.
struct LinkedPair {
  std::vector<std::string> source;
  std::vector<std::string> target;
  std::vector<Link> links;
};

/// Fills in an empty pair with the next one, or returns false at the end. Calls never overlap, but
/// may come from any thread.
using NextLinkedPair = std::function<bool(LinkedPair&)>;

}  // namespace interlin::tagger
