#include "aligner/words/training/schedule.hpp"

#include <algorithm>

namespace interlin::aligner {

std::vector<PassKind> schedule_for(const Parts& parts, bool continued) {
  std::vector<PassKind> passes;
  const auto add = [&](std::size_t count, const PassKind& kind) {
    while (count-- > 0) passes.push_back(kind);
  };
  if (!parts.agreement) {
    const bool jumps = parts.word_order;
    if (!continued || !jumps) add(5, {Counting::separate, false, Slice()});
    if (jumps) add(4, {Counting::separate, true, Slice()});
    return passes;
  }

  // More passes than these let rare words harden into their first guesses.
  if (!continued) {
    add(1, {Counting::mean, false});
    add(2, {Counting::product, false});
  }
  add(1, {Counting::product, true});
  // Then each pair is visited once, in slices that each gain from all before them. The counts by
  // class settle within one slice, so less of them is kept.
  constexpr Weighting kept{.words = 0.7F, .classes = 0.4F};
  for (const Slice slice : {Slice{0, 0.25}, {0.25, 0.5}, {0.5, 1}}) {
    add(1, {Counting::product, true, slice, kept});
  }
  return passes;
}

std::vector<PassKind> coarse_schedule(const Survey& survey) {
  const double tokens = survey.form_counts.source.token_count() + 1.0;
  const PassKind with_jumps{
      .counting = Counting::product, .jumps = true, .class_share = std::max(0.1, 10'000 / tokens)};
  return {{Counting::mean, false}, with_jumps, with_jumps};
}

/// In a handful of pairs, order is all there is to go by. In a thousand, expecting it costs a point
/// of accuracy or more.
float starting_monotony(const Corpus& corpus) {
  constexpr float most = 0.3F;
  constexpr float handful = 15;
  const float handfuls = corpus.selection().count / handful;
  return most / (1 + handfuls * handfuls);
}

}  // namespace interlin::aligner
