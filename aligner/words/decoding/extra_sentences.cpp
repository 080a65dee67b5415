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

/// Counts the sentence's words, and their links that both directions and the lexicon support.
void measure(SentenceSpan& sentence, Side side, const PairView& pair,
             const LinkPosteriors& posteriors) {
  for (std::size_t position = sentence.first; position < sentence.end; ++position) {
    if (pair.at(side, position).word.is_punctuation) continue;
    const float worth = pair.at(side, position).word.is_function_word ? function_word_worth : 1;
    sentence.words += worth;
    for (std::size_t partner = 0; partner < pair.length(other(side)); ++partner) {
      const std::size_t i = side == Side::source ? position : partner;
      const std::size_t j = side == Side::source ? partner : position;
      if (posteriors.given(other(side), i, j) < least_posterior) continue;
      const float weight = pair.cells[i * pair.length(Side::target) + j].unpack()[other(side)];
      sentence.links += worth * posteriors.given(side, i, j) * posteriors.given(other(side), i, j) *
                        weight / (weight + half_evidence);
    }
  }
}

}  // namespace

bool has_several_sentences(const PairView& pair) {
  return std::ranges::any_of(
      both_sides, [&](Side side) { return end_of_sentence(pair, side, 0) < pair.length(side); });
}

bool leave_out_extra_sentences(const PairView& pair, PairInference& inference) {
  bool found = false;
  for (const Side side : both_sides) {
    std::vector<SentenceSpan> sentences;
    SentenceSpan all{0, 0};
    while (all.end < pair.length(side)) {
      SentenceSpan& next =
          sentences.emplace_back(SentenceSpan{all.end, end_of_sentence(pair, side, all.end)});
      measure(next, side, pair, inference.posteriors());
      all = {0, next.end, all.words + next.words, all.links + next.links};
    }
    for (const auto& [first, end, words, links] : sentences) {
      if (links * (all.words - words) >= least_linked * words * (all.links - links)) continue;
      inference.leave_out(side, first, end);
      found = true;
    }
  }
  return found;
}

}  // namespace interlin::aligner
