#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

#include "aligner/sentences/search/landmarks.hpp"

namespace interlin::aligner::beads {
namespace {

/// Beyond the cost of choosing where to land.
constexpr double jump_penalty = 6;

/// How many earlier landmarks may lead to one without a jump.
constexpr std::size_t look_back = 48;

/// Minus the logarithm of the chance that a path takes this step: the texts drift apart as they go.
double cost_of(Shape step) {
  const double distance = size_of(step) / 2.0;
  const double drift = static_cast<double>(step.source) - step.target;
  const double variance = 0.1 + 0.3 * distance + 0.06 * distance * distance;
  return (std::log(6.28 * variance) + drift * drift / variance) / 2;
}

struct Node {
  Corner corner;
  /// Of the best chain that ends here.
  double score;
  std::size_t previous;
};

/// The best of the nodes that lie before any target sentence.
class BestBefore {
 public:
  explicit BestBefore(const std::vector<Node>& nodes) : nodes_(nodes) {}

  std::size_t operator()(std::uint32_t target) const {
    const auto next = by_target_.lower_bound(target);
    return next == by_target_.begin() ? 0 : std::prev(next)->second;
  }

  void add(std::size_t node) {
    const auto [corner, score, previous] = nodes_[node];
    if (nodes_[(*this)(corner.target + 1)].score >= score) return;
    auto next = std::next(by_target_.insert_or_assign(corner.target, node).first);
    while (next != by_target_.end() && nodes_[next->second].score <= score) {
      next = by_target_.erase(next);
    }
  }

 private:
  const std::vector<Node>& nodes_;
  std::map<std::uint32_t, std::size_t> by_target_;  // Their scores rise.
};

}  // namespace

std::vector<Corner> chain_landmarks(std::span<const Landmark> landmarks, Corner end) {
  const double jump_cost = std::log(1.0 + size_of(end)) + jump_penalty;
  std::vector<Node> nodes{{{0, 0}, 0, 0}};
  BestBefore best_before(nodes);
  std::size_t passed = 1;  // The nodes of earlier source sentences.
  const auto add = [&](Corner corner, double evidence) {
    while (passed < nodes.size() && nodes[passed].corner.source < corner.source) {
      best_before.add(passed++);
    }
    const std::size_t far = best_before(corner.target);
    Node node{corner, nodes[far].score - jump_cost, far};
    for (std::size_t near = passed; near-- > passed - std::min(passed, look_back);) {
      if (nodes[near].score <= node.score) continue;
      if (near > 0 && nodes[near].corner.target >= corner.target) continue;
      const double score = nodes[near].score - cost_of(corner - nodes[near].corner);
      if (score > node.score) node = {corner, score, near};
    }
    node.score += evidence;
    nodes.push_back(node);
  };
  for (const Landmark& landmark : landmarks) add(landmark.corner, landmark.evidence);
  add(end, 0);

  std::vector<Corner> chain;
  for (std::size_t node = nodes.back().previous; node != 0; node = nodes[node].previous) {
    chain.push_back(nodes[node].corner);
  }
  std::ranges::reverse(chain);
  return chain;
}

}  // namespace interlin::aligner::beads
