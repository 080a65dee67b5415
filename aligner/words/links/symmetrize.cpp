#include <algorithm>
#include <utility>

#include "interlin/aligner/links.hpp"

namespace interlin::aligner {
namespace {

using Cell = std::pair<std::int64_t, std::int64_t>;

struct Candidate {
  Link link;
  bool forward = false;
  bool reverse = false;
  bool accepted = false;

  Cell cell() const { return {link.source, link.target}; }
};

/// The union of two sets of links, of which those in both are accepted to begin with.
class Union {
 public:
  Union(const Links& forward, const Links& reverse) {
    for (const Link& link : forward) candidates_.push_back({.link = link, .forward = true});
    for (const Link& link : reverse) candidates_.push_back({.link = link, .reverse = true});
    merge_repeats();
    for (Candidate& candidate : candidates_) {
      source_covered_.resize(
          std::max<std::size_t>(source_covered_.size(), candidate.link.source + 1));
      target_covered_.resize(
          std::max<std::size_t>(target_covered_.size(), candidate.link.target + 1));
      if (candidate.forward && candidate.reverse) accept(candidate);
    }
  }

  /// One sweep, in which an acceptance counts at once. Returns whether there was any.
  template <class Test>
  bool accept_each(Test passes) {
    bool any = false;
    for (Candidate& candidate : candidates_) {
      if (candidate.accepted || !passes(candidate)) continue;
      accept(candidate);
      any = true;
    }
    return any;
  }

  int uncovered_words(const Candidate& candidate) const {
    return (source_covered_[candidate.link.source] ? 0 : 1) +
           (target_covered_[candidate.link.target] ? 0 : 1);
  }

  bool has_accepted_neighbour(const Candidate& candidate) const {
    const auto [source, target] = candidate.cell();
    for (std::int64_t row = source - 1; row <= source + 1; ++row) {
      auto near =
          std::ranges::lower_bound(candidates_, Cell(row, target - 1), {}, &Candidate::cell);
      for (; near != candidates_.end() && near->cell() <= Cell(row, target + 1); ++near) {
        if (near->accepted) return true;
      }
    }
    return false;
  }

  Links accepted() const {
    Links links;
    for (const Candidate& candidate : candidates_) {
      if (candidate.accepted) links.push_back(candidate.link);
    }
    return links;
  }

 private:
  void merge_repeats() {
    std::ranges::sort(candidates_, {},
                      [](const Candidate& each) { return std::pair(each.cell(), each.reverse); });
    std::size_t kept = 0;
    for (const Candidate& candidate : candidates_) {
      if (kept > 0 && candidates_[kept - 1].cell() == candidate.cell()) {
        candidates_[kept - 1].reverse = candidate.reverse;
      } else {
        candidates_[kept++] = candidate;
      }
    }
    candidates_.resize(kept);
  }

  void accept(Candidate& candidate) {
    candidate.accepted = true;
    source_covered_[candidate.link.source] = true;
    target_covered_[candidate.link.target] = true;
  }

  std::vector<Candidate> candidates_;  // Sorted by cell.
  std::vector<bool> source_covered_;
  std::vector<bool> target_covered_;
};

}  // namespace

Links symmetrize(const Links& forward, const Links& reverse, Symmetrization method) {
  using enum Symmetrization;
  Union links(forward, reverse);
  if (method == unite) links.accept_each([](const Candidate&) { return true; });
  if (method == intersect || method == unite) return links.accepted();

  while (links.accept_each([&](const Candidate& each) {
    return links.uncovered_words(each) > 0 && links.has_accepted_neighbour(each);
  })) {
  }
  if (method == grow_diag) return links.accepted();

  const int needed = method == grow_diag_final_and ? 2 : 1;
  for (const auto direction : {&Candidate::forward, &Candidate::reverse}) {
    links.accept_each([&](const Candidate& each) {
      return each.*direction && links.uncovered_words(each) >= needed;
    });
  }
  return links.accepted();
}

}  // namespace interlin::aligner
