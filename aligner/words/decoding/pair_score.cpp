#include "aligner/words/decoding/pair_score.hpp"

#include <algorithm>
#include <cmath>

namespace interlin::aligner {
namespace {

constexpr float least_agreement = 0.003F;
/// Brings the support of an ordinary pair to about a half.
constexpr float strong_evidence = 6;
/// A short pair has few chances to show a known word, so at this length it needs half the support.
constexpr float short_pair = 2;
/// Lengths that differ by this many spreads are noise. No spread counts as less than the least.
constexpr float most_spreads = 4.3F;
constexpr float least_spread = 0.125F;

/// The logarithm of how much likelier than chance two words are as translations, leaving out the
/// `own` count that this very pair may have given them. Any pair confirms its own rare words.
float evidence_for(const PairView& pair, std::size_t i, std::size_t j, float own,
                   const Model& model) {
  const BySide<Word> words{pair.at(Side::source, i).word, pair.at(Side::target, j).word};
  Weights weights = pair.cells[i * pair.length(Side::target) + j].unpack();
  for (const Side given : both_sides) {
    if (words.source.id() == no_word || words.target.id() == no_word) break;
    weights[given] = std::max(
        0.0F, weights[given] - own * model.lexicon.weight_of_link(given, words, model.words));
  }
  return std::log1p(std::sqrt(weights.source * weights.target));
}

std::uint32_t identity_of(const PairView& pair, Side side, FormId form) {
  return pair.words.spellings[side][form].identity;
}

bool has_same_sides(const PairView& pair) {
  return std::ranges::equal(
      pair.tokens.source, pair.tokens.target, [&](FormId source, FormId target) {
        return identity_of(pair, Side::source, source) == identity_of(pair, Side::target, target);
      });
}

/// Whether the target only repeats the source, with words that are usually translated. Names
/// and short strings are often rightly the same in both languages.
bool is_untranslated(const PairView& pair, const Model& model) {
  constexpr std::size_t fewest_words = 4;
  constexpr float far_commoner = 3;
  std::size_t words = 0;
  std::size_t foreign = 0;
  for (const FormId form : pair.tokens.target) {
    const Word& word = pair.words.forms.target[form].word;
    if (word.is_punctuation || word.word_class == WordClasses::number) continue;
    ++words;
    const auto original =
        std::ranges::find(pair.tokens.source, identity_of(pair, Side::target, form),
                          [&](FormId each) { return identity_of(pair, Side::source, each); });
    if (original == pair.tokens.source.end()) return false;
    const float here = model.words.target.rarity(word.id());
    const float there = model.words.source.rarity(pair.words.forms.source[*original].word.id());
    if (std::max(here, there) > far_commoner * std::min(here, there)) ++foreign;
  }
  // A long copy is no name, even in a corpus so full of copies that no word looks foreign.
  return words >= fewest_words && (foreign >= 2 || words >= 4 * fewest_words);
}

/// A link shows support only if the model knows both its words, so less is asked of a pair with new
/// ones. Not nothing, or text in another language would pass.
float known_share(const PairView& pair) {
  constexpr float least = 0.35F;
  float share = 1;
  for (const Side side : both_sides) {
    const auto is_known = [&](FormId form) {
      return pair.words.forms[side][form].word.id() != no_word;
    };
    share *=
        static_cast<float>(std::ranges::count_if(pair.tokens[side], is_known)) / pair.length(side);
  }
  return std::max(least, share);
}

/// From 0 to 1, and a half where `ratio` is 1.
float steeply(float ratio) { return 1 - 1 / (1 + ratio * ratio * ratio); }

/// At least a half just where both are, and lowered by either.
float both(float first, float second) {
  const float lower = std::min(first, second);
  return lower < 0.5F ? lower : 0.5F + 2 * (first - 0.5F) * (second - 0.5F);
}

}  // namespace

PairMeasure measure_pair(const DecodedPair& decoded, const Model& model) {
  const PairView& pair = *decoded.view;
  const LinkPosteriors& posteriors = decoded.inference->posteriors();
  const BySide<std::size_t> lengths{pair.length(Side::source), pair.length(Side::target)};
  float evidence = 0;
  float links = 0;
  for (std::size_t i = 0; i < lengths.source; ++i) {
    for (std::size_t j = 0; j < lengths.target; ++j) {
      const float agreed =
          posteriors.given(Side::source, i, j) * posteriors.given(Side::target, i, j);
      if (agreed < least_agreement) continue;
      links += std::sqrt(agreed);
      evidence += std::sqrt(agreed) * evidence_for(pair, i, j, agreed, model);
    }
  }
  const auto words = [&](Side side) -> std::size_t {
    return std::ranges::count_if(pair.tokens[side], [&](FormId form) {
      return !pair.words.forms[side][form].word.is_punctuation;
    });
  };
  const float longer = std::max(lengths.source, lengths.target);
  return {{words(Side::source), words(Side::target)},
          evidence / strong_evidence / longer,
          std::min(1.0F, links / longer)};
}

PairScore score_pair(const DecodedPair& decoded, const Model& model) {
  using Flaw = PairScore::Flaw;
  if (decoded.view == nullptr) return {};
  if (is_untranslated(*decoded.view, model)) return {0, Flaw::untranslated};
  if (has_same_sides(*decoded.view)) return {1, Flaw::untranslated};

  const auto [lengths, support, coverage] = measure_pair(decoded, model);
  const ScoreCalibration& calibration = model.calibration;
  const float longer = std::max<std::size_t>({lengths.source, lengths.target, 1});
  const float needed =
      calibration.borderline * longer / (longer + short_pair) * known_share(*decoded.view);
  const float related = needed > 0 ? steeply(support / needed)
                                   : 0.5F + steeply(support / ScoreCalibration().borderline) / 2;
  const float spread = std::max(least_spread, calibration.ratio_spread / steadiness(lengths));
  const float oddness = (length_ratio(lengths) - calibration.usual_ratio) / (most_spreads * spread);
  // Coverage differs too much between languages to reject a pair, but it ranks those that pass.
  const float complete = both(1 - steeply(std::abs(oddness)), (1 + coverage) / 2);
  // Unrelated sides often differ in length too, but their shorter one has no support either.
  const float shorter = std::max<std::size_t>(std::min(lengths.source, lengths.target), 1);
  const bool is_part =
      longer > 1.5F * shorter && support * longer / shorter > 2 * calibration.borderline;
  return {both(related, complete), is_part || related >= 0.5F ? Flaw::incomplete : Flaw::unrelated};
}

}  // namespace interlin::aligner
