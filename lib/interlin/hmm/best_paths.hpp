#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <iterator>
#include <map>
#include <span>
#include <vector>

#include "interlin/hmm/viterbi.hpp"

namespace interlin::hmm {

struct ScoredPath {
  std::vector<State> states;
  /// The natural logarithm of the path's weight.
  double log_weight = 0;
};

namespace detail {

/// Every path but the best is a detour from a better one: read from the end, it follows that path
/// for a while, takes another state once, and then follows Viterbi's ψ.
template <Trellis T, class Number = typename T::Number>
class DetourSearch {
 public:
  DetourSearch(const T& trellis, Workspace<Number>& workspace, std::size_t count)
      : trellis_(trellis), workspace_(workspace), count_(count) {}

  std::vector<ScoredPath> run() {
    const double best = viterbi(trellis_, workspace_);
    paths_.push_back({workspace_.path, best});
    for (std::size_t free_steps = trellis_.length(); paths_.size() < count_;) {
      for (std::size_t step = 0; step < free_steps; ++step) offer_detours(step);
      if (detours_.empty()) break;
      const auto taken = detours_.extract(detours_.begin());
      follow(taken.mapped(), taken.key());
      free_steps = taken.mapped().step;
    }
    return std::move(paths_);
  }

 private:
  struct Detour {
    std::size_t parent;
    std::size_t step;
    State state;
  };

  /// The weight of going on from each state of `step` as `path` does.
  std::span<const Number> onward_weights(const std::vector<State>& path, std::size_t step) {
    const std::span<Number> onward = workspace_.first_buffer.take(trellis_.width(step));
    if (step + 1 == path.size()) {
      trellis_.final(onward);
    } else {
      const std::span<Number> next = workspace_.second_buffer.take(trellis_.width(step + 1));
      std::ranges::fill(next, Number{0});
      next[path[step + 1]] = 1;
      trellis_.backward(step + 1, next, onward);
    }
    return onward;
  }

  /// Considers leaving the newest path at `step`, and keeps the detours that may yet be needed.
  void offer_detours(std::size_t step) {
    using std::log;
    const auto& [path, log_weight] = paths_.back();
    const std::span<const Number> onward = onward_weights(path, step);
    const std::span<const Number> delta = workspace_.table[step];
    const Number taken = delta[path[step]] * onward[path[step]];
    for (State state = 0; state < delta.size(); ++state) {
      const Number weight = delta[state] * onward[state];
      if (state == path[step] || weight == 0) continue;
      const double loss = std::min<double>(0, log(weight / taken));
      detours_.emplace(log_weight + loss, Detour{paths_.size() - 1, step, state});
      if (detours_.size() > count_) detours_.erase(std::prev(detours_.end()));
    }
  }

  void follow(const Detour& detour, double log_weight) {
    std::vector<State> path = paths_[detour.parent].states;
    path[detour.step] = detour.state;
    for (std::size_t step = detour.step; step > 0; --step) {
      path[step - 1] = workspace_.predecessors[step][path[step]];
    }
    paths_.push_back({std::move(path), log_weight});
  }

  const T& trellis_;
  Workspace<Number>& workspace_;
  std::size_t count_;
  std::vector<ScoredPath> paths_;
  std::multimap<double, Detour, std::greater<>> detours_;
};

}  // namespace detail

/// The `count` heaviest paths (at least one), best first; fewer if no more have any weight. Each
/// costs at most one pass over the trellis. Throws ImpossibleSequence.
template <Trellis T>
std::vector<ScoredPath> best_paths(const T& trellis, Workspace<typename T::Number>& workspace,
                                   std::size_t count) {
  return detail::DetourSearch<T>(trellis, workspace, count).run();
}

}  // namespace interlin::hmm
