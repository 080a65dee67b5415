#pragma once

#include <vector>

#include "aligner/glossary/counts/linked_corpus.hpp"
#include "aligner/glossary/terms/runs.hpp"

namespace interlin::aligner {

/// Finds what translates a run of tokens, in one pair after another. For one thread.
class SpanFinder {
 public:
  struct Span {
    /// All that is linked to the run; empty if nothing is.
    Run run;
    /// It holds no punctuation, and translates nothing outside the run.
    bool is_clean = false;
    /// The mean of its links'.
    float probability = 0;
  };

  explicit SpanFinder(const LinkedCorpus& corpus) : corpus_(corpus) {}

  /// The pair's tokens must outlive the calls of `find`.
  void take(const LinkedPairs::Pair& pair);
  Line line(Side side) const { return {pair_, side, corpus_.words[side]}; }
  Run reach_of(Side side, std::uint32_t position) const { return reaches_[side][position].run; }
  /// For a run of the side `from`.
  Span find(Side from, Run run) const;

 private:
  /// The first and the last position that a token is linked to.
  struct Reach {
    Run run = {UINT32_MAX, 0};
    float probability = 0;

    void add(Run more) { run = {std::min(run.first, more.first), std::max(run.end, more.end)}; }
  };

  void link(BySide<std::uint32_t> positions, float probability);
  void link_companions(Side side, std::uint32_t position);
  bool is_dispensable(Side side, std::uint32_t extra, std::uint32_t kept) const;

  const LinkedCorpus& corpus_;
  LinkedPairs::Pair pair_{};
  BySide<std::vector<Reach>> reaches_;
};

}  // namespace interlin::aligner
