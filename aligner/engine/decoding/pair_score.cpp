#include "aligner/engine/decoding/pair_score.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace interlin::aligner {
namespace {

/// A pair of words this many times likelier than chance counts as half evidence.
constexpr float half_evidence = 5;
/// Names and terms are often copied. Only past this share of the words does the score fall.
constexpr float tolerated_copying = 0.6F;

/// How many links the two directions agree on. Each counts in full where the lexicon is sure of
/// the words, and hardly at all where position alone suggests it.
float supported_links(const PairView& pair, const LinkPosteriors& posteriors) {
  float links = 0;
  const PackedWeights* cell = pair.cells.data();
  for (std::size_t i = 0; i < pair.length(Side::source); ++i) {
    for (std::size_t j = 0; j < pair.length(Side::target); ++j, ++cell) {
      const float agreed =
          posteriors.given(Side::source, i, j) * posteriors.given(Side::target, i, j);
      const float weight = std::sqrt(cell->unpack().source * cell->unpack().target);
      links += std::sqrt(agreed) * weight / (weight + half_evidence);
    }
  }
  return links;
}

/// The share of the target's words that stand in the source too. Numbers and marks count only in a
/// target that has nothing else.
float copied_share(const PairView& pair) {
  struct Tally {
    float tokens = 0;
    float copied = 0;
  } words, others;
  for (std::size_t j = 0; j < pair.length(Side::target); ++j) {
    const FormInfo& target = pair.at(Side::target, j);
    const auto& spellings = pair.words.spellings;
    const std::uint32_t identity = spellings.target[pair.tokens.target[j]].identity;
    const bool copied = std::ranges::any_of(pair.tokens.source, [&](FormId form) {
      return spellings.source[form].identity == identity;
    });
    const bool is_word =
        !target.word.is_punctuation && target.word.word_class != WordClasses::number;
    Tally& tally = is_word ? words : others;
    tally.tokens += 1;
    tally.copied += copied ? 1 : 0;
  }
  const Tally& telling = words.tokens > 0 ? words : others;
  return telling.copied / telling.tokens;
}

}  // namespace

PairScore score_pair(const DecodedPair& alignment) {
  if (alignment.view == nullptr) return {};
  const PairView& pair = *alignment.view;
  const float links = supported_links(pair, alignment.inference->posteriors());
  const float shorter = std::min(pair.length(Side::source), pair.length(Side::target));
  const float longer = std::max(pair.length(Side::source), pair.length(Side::target));
  const float translated = std::min(1.0F, (1 - copied_share(pair)) / (1 - tolerated_copying));
  const float value = std::min(1.0F, links / longer) * translated;

  // The flaw is whichever of the score's three factors is the lowest.
  using Flaw = PairScore::Flaw;
  const auto [factor, flaw] = std::min({std::pair(translated, Flaw::untranslated),
                                        std::pair(shorter / longer, Flaw::incomplete),
                                        std::pair(links / shorter, Flaw::unrelated)});
  return {value, flaw};
}

}  // namespace interlin::aligner
