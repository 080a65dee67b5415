#include "aligner/words/decoding/extra_sentences.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace interlin::aligner {
namespace {

/// Fewer tokens than this, such as an abbreviation and its stop, belong to the next sentence.
constexpr std::size_t shortest = 4;
/// A sentence is extra if the share of its words that are linked is below this, times the rest's.
constexpr float least_linked = 0.45F;
/// A pair of words this many times likelier than chance counts as half a link.
constexpr float half_evidence = 5;
constexpr float function_word_worth = 0.5F;
constexpr float least_posterior = 0.1F;

/// Where the sentence that starts at `first` ends, with the quotes and brackets that close it.
std::size_t end_of_sentence(const PairView& pair, Side side, std::size_t first) {
  const std::size_t length = pair.length(side);
  for (std::size_t end = first + shortest; end + shortest <= length; ++end) {
    if (!pair.at(side, end - 1).word.ends_sentence) continue;
    while (end < length && pair.at(side, end).word.is_punctuation) ++end;
    return end + shortest <= length ? end : length;
  }
  return length;
}

struct SentenceSpan {
  std::size_t first;
  std::size_t end;
  float words = 0;
  float links = 0;
};

float worth_of(const Word& word) {
  return word.is_punctuation ? 0 : word.is_function_word ? function_word_worth : 1;
}

/// For each word, its links that both directions and the lexicon support.
std::vector<float> supported_links(const PairView& pair, Side side, LinkPosteriors posteriors) {
  std::vector<float> links(pair.length(side));
  for (const LikelyLink& link : posteriors) {
    if (link.given[other(side)] < least_posterior) continue;
    const float weight = pair.weights(link.source, link.target)[other(side)];
    links[link.position(side)] +=
        link.given.source * link.given.target * weight / (weight + half_evidence);
  }
  return links;
}

}  // namespace

std::vector<ExtraSentence> find_extra_sentences(const PairView& pair, LinkPosteriors posteriors) {
  std::vector<ExtraSentence> extra;
  for (const Side side : both_sides) {
    if (end_of_sentence(pair, side, 0) == pair.length(side)) continue;
    const std::vector<float> linked = supported_links(pair, side, posteriors);
    std::vector<SentenceSpan> sentences;
    SentenceSpan all{0, 0};
    while (all.end < pair.length(side)) {
      SentenceSpan& next =
          sentences.emplace_back(SentenceSpan{all.end, end_of_sentence(pair, side, all.end)});
      for (std::size_t position = next.first; position < next.end; ++position) {
        const float worth = worth_of(pair.at(side, position).word);
        next.words += worth;
        next.links += worth * linked[position];
      }
      all = {0, next.end, all.words + next.words, all.links + next.links};
    }
    for (const auto& [first, end, words, links] : sentences) {
      if (links * (all.words - words) < least_linked * words * (all.links - links))
        extra.push_back({side, first, end});
    }
  }
  return extra;
}

}  // namespace interlin::aligner
