#include "aligner/engine/training/schedule.hpp"

namespace interlin::aligner {

std::vector<PassKind> schedule_for(const Parts& parts, const Survey& survey, bool continued) {
  std::vector<PassKind> passes;
  const auto add = [&](std::size_t count, const PassKind& kind) {
    while (count-- > 0) passes.push_back(kind);
  };
  if (!parts.agreement) {
    const bool jumps = parts.word_order;
    if (!continued || !jumps) add(5, {Counting::separate, false, false});
    if (jumps) add(4, {Counting::separate, true, false});
    return passes;
  }

  // More passes than these let rare words harden into their first guesses. A large corpus needs
  // just one over all of it: its frequent words, learned from the sample, place the rest.
  const auto& [source, target] = survey.form_counts;
  const bool is_large = source.token_count() + target.token_count() > large_corpus_tokens;
  const bool start_on_sample = survey.sample_is_whole || is_large;
  if (!continued) {
    add(1, {Counting::mean, false, start_on_sample});
    add(2, {Counting::product, false, start_on_sample});
  }
  add(2, {Counting::product, true, start_on_sample});
  add(1, {Counting::product, true, survey.sample_is_whole});
  return passes;
}

/// In a handful of pairs, order is all there is to go by. In a thousand, expecting it costs a point
/// of accuracy or more.
float starting_monotony(const Corpus& corpus) {
  constexpr float most = 0.3F;
  constexpr float handful = 15;
  const float handfuls = corpus.distinct().count / handful;
  return most / (1 + handfuls * handfuls);
}

}  // namespace interlin::aligner
