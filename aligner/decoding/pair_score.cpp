#include "aligner/decoding/pair_score.hpp"

#include <algorithm>
#include <cmath>

#include "aligner/knob.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// The share of each side's tokens that the other side accounts for. A token earns its links'
/// posteriors, in full where the lexicon is sure of the words and hardly where position alone
/// suggests them.
BySide<float> explained_shares(const PairView& pair, const LinkPosteriors& posteriors) {
  BySide<float> shares;
  const std::size_t targets = pair.length(Side::target);
  for (std::size_t cell = 0; cell < pair.cells.size(); ++cell) {
    const std::size_t i = cell / targets;
    const std::size_t j = cell % targets;
    const float weight = std::sqrt(pair.cells[cell].source * pair.cells[cell].target);
    const float evidence = weight / (weight + KNOB(sk, 3));
    const float agreed =
        std::pow(posteriors.given(Side::source, i, j) * posteriors.given(Side::target, i, j),
                 KNOB(sag, 0.5));
    shares.source += evidence * agreed / pair.length(Side::source);
    shares.target += evidence * agreed / targets;
  }
  return shares;
}

bool starts_with_letter(std::string_view word) {
  std::size_t start = 0;
  return !word.empty() && text::is_letter(text::next_character(word, start));
}

/// The share of the target's words that stand in the source too. Numbers and marks count only in a
/// target that has nothing else.
float copied_share(const PairView& pair) {
  struct Tally {
    float tokens = 0;
    float copied = 0;
  } words, others;
  for (std::size_t j = 0; j < pair.length(Side::target); ++j) {
    const std::string_view word = pair.at(Side::target, j).spelt.text;
    const bool copied = std::ranges::any_of(pair.tokens.source, [&](FormId form) {
      return pair.words.source[form].spelt.text == word;
    });
    Tally& tally = starts_with_letter(word) ? words : others;
    tally.tokens += 1;
    tally.copied += copied ? 1 : 0;
  }
  const Tally& telling = words.tokens > 0 ? words : others;
  return telling.copied / telling.tokens;
}

}  // namespace

PairScore score_pair(const Alignment& alignment) {
  if (alignment.view == nullptr) return {};
  const BySide<float> shares = explained_shares(*alignment.view, alignment.inference->posteriors());
  const auto [lesser, greater] = std::minmax(shares.source, shares.target);
  const float translated = std::min(1.0F, (1 - copied_share(*alignment.view)) / 0.4F);
  const float value =
      std::min(1.0F, lesser * std::pow(lesser / greater, KNOB(slen, 0))) * translated;
  using Flaw = PairScore::Flaw;
  if (translated < 0.5F) return {value, Flaw::untranslated};
  return {value, greater > 1.5F * lesser && greater > 0.4F ? Flaw::incomplete : Flaw::unrelated};
}

}  // namespace interlin::aligner
