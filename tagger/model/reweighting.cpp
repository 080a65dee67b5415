#include "tagger/model/reweighting.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "tagger/model/pair_trellis.hpp"

namespace interlin::tagger {
namespace {

/// Tags that the HMM finds less likely are not reconsidered.
constexpr float least_posterior = 0.005F;
/// How much the HMM's log-posterior counts.
constexpr float hmm_weight = 0.6F;
constexpr std::array confidence_steps{0.7F, 0.9F, 0.99F};

/// How far a sentence's capitals can be trusted: has it none, only capitals, mostly capitals?
Feature casing_of(std::span<const WordProfile> words) {
  std::size_t capitals = 0;
  std::size_t lower = 0;
  for (const WordProfile& word : words) {
    capitals += word.kind == WordKind::capitalised || word.kind == WordKind::upper ? 1 : 0;
    lower += word.kind == WordKind::lower ? 1 : 0;
  }
  return conjoin(capitals == 0, lower == 0, capitals > lower,
                 words[padding].kind == WordKind::lower);
}

}  // namespace

void Reweighting::assign(std::span<const WordProfile> padded_words, const Lattice& posteriors) {
  words_ = padded_words;
  posteriors_ = &posteriors;
  casing_ = casing_of(words_);
  guesses_.assign(words_.size(), edge);
  confidences_.resize(posteriors.size());
  doubtful_.resize(posteriors.size());
  std::size_t count = 0;
  // Neither test can be predicted, so neither is a branch.
  for (std::size_t step = 0; step < posteriors.size(); ++step) {
    Label guess = edge;
    float most = -1;
    std::size_t plausible = 0;
    for (const auto [tag, posterior] : posteriors[step]) {
      guess += (tag - guess) * static_cast<Label>(posterior > most);
      most = std::max(most, posterior);
      plausible += posterior >= least_posterior ? 1 : 0;
    }
    guesses_[step + padding] = guess;
    confidences_[step] = most;
    doubtful_[count] = step;
    count += plausible > 1 ? 1 : 0;
  }
  doubtful_.resize(count);
}

void Reweighting::pose(std::size_t step, classifier::Choice& choice) const {
  choice.candidates.clear();
  for (const Candidate& candidate : (*posteriors_)[step]) {
    if (candidate.weight >= least_posterior) choice.candidates.push_back(candidate);
  }
  const auto confidence =
      std::ranges::lower_bound(confidence_steps, confidences_[step]) - confidence_steps.begin();
  for (Candidate& candidate : choice.candidates) {
    candidate.weight = hmm_weight * std::log(candidate.weight);
  }

  // Both are indexed by the distance from this word.
  const WordProfile* word = &words_[step + padding];
  const Label* tag = &guesses_[step + padding];
  const Feature key = word->key;
  const Feature usual = word->usual_tags;
  choice.features = {
      conjoin("familiarity"_f, word->familiarity),
      conjoin("word"_f, key),
      conjoin("word as written"_f, key, word->kind, step == 0),
      conjoin("suffix"_f, word->suffix),
      conjoin("short suffix"_f, word->short_suffix),
      conjoin("pattern"_f, word->pattern, step == 0),
      conjoin("casing"_f, word->kind, casing_, word->familiarity),
      conjoin("usual tags"_f, usual, word->familiarity),
      conjoin("guess"_f, tag[0], confidence, word->familiarity),

      conjoin("word -1"_f, word[-1].key),
      conjoin("word +1"_f, word[1].key),
      conjoin("word -2"_f, word[-2].key),
      conjoin("word +2"_f, word[2].key),
      conjoin("words -1 0"_f, word[-1].key, key),
      conjoin("words 0 +1"_f, key, word[1].key),
      conjoin("suffix -1"_f, word[-1].suffix),
      conjoin("suffix +1"_f, word[1].suffix),
      conjoin("kinds"_f, word[-1].kind, word->kind, word[1].kind),

      conjoin("tag +1"_f, tag[1]),
      conjoin("tags +1 +2"_f, tag[1], tag[2]),
      conjoin("tags -2 -1"_f, tag[-2], tag[-1]),
      conjoin("tags -1 +1"_f, tag[-1], tag[1]),
      conjoin("usual tags -1"_f, word[-1].usual_tags),
      conjoin("usual tags +1"_f, word[1].usual_tags),

      conjoin("word, tag -1"_f, key, tag[-1]),
      conjoin("word, tag +1"_f, key, tag[1]),
      conjoin("word, tag +2"_f, key, tag[2]),
      conjoin("word, tags +1 +2"_f, key, tag[1], tag[2]),
      conjoin("word -1, tag +1"_f, word[-1].key, tag[1]),
      conjoin("word +1, tag -1"_f, word[1].key, tag[-1]),
      conjoin("word -2, tag -1"_f, word[-2].key, tag[-1]),
      conjoin("word +1, tag +2"_f, word[1].key, tag[2]),
      conjoin("suffix, tag -1"_f, word->short_suffix, tag[-1]),
      conjoin("usual tags, word -1"_f, usual, word[-1].key),
      conjoin("usual tags, word +1"_f, usual, word[1].key),
      conjoin("usual tags, tags +1 +2"_f, usual, tag[1], tag[2]),
  };
}

}  // namespace interlin::tagger
