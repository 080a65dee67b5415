#include "aligner/words/decoding/pair_score.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>
#include <vector>

#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

constexpr float least_agreement = 0.003F;
/// Brings the support of an ordinary pair to about a half.
constexpr float strong_evidence = 6;
/// A short pair has few chances to show a known word, so at this length it needs half the support.
constexpr float short_pair = 1.25F;
/// More new words than this, with no known one among them, are another language.
constexpr float rare_phrase = 3;
/// Lengths that differ by this many spreads are noise. No spread counts as less than the least.
constexpr float most_spreads = 4.6F;
constexpr float least_spread = 0.125F;
/// The difference counts this much more for a gap in the longer side, and for a final mark that
/// only that side has.
constexpr float per_gap = 1.25F;
constexpr float per_lost_mark = 1.1F;
/// It counts half in a related pair of this length, where it may be one compound or one phrase.
constexpr float phrase_length = 7;

/// The logarithm of how much likelier than chance two words are as translations, leaving out the
/// `own` count that this very pair may have given them. Any pair confirms its own rare words.
float evidence_for(const PairView& pair, std::size_t i, std::size_t j, float own,
                   const Model& model) {
  const BySide<Word> words{pair.at(Side::source, i).word, pair.at(Side::target, j).word};
  Weights weights = pair.weights(i, j);
  for (const Side given : both_sides) {
    if (words.source.id() == no_word || words.target.id() == no_word) break;
    weights[given] = std::max(
        0.0F, weights[given] - own * model.lexicon.weight_of_link(given, words, model.words));
  }
  return std::log1p(std::sqrt(weights.source * weights.target));
}

bool has_same_sides(const PairView& pair) {
  return std::ranges::equal(
      pair.tokens.source, pair.tokens.target, [&](FormId source, FormId target) {
        return pair.identity(Side::source, source) == pair.identity(Side::target, target);
      });
}

enum class Copying { none, most, all };

/// How much of the target repeats the source, with words that are usually translated. Names and
/// short strings are often rightly the same in both languages.
Copying copying_in(const PairView& pair, const Model& model) {
  constexpr std::size_t fewest_words = 4;
  constexpr float far_commoner = 3;
  std::size_t words = 0;
  std::size_t copied = 0;
  std::size_t foreign = 0;
  for (const FormId form : pair.tokens.target) {
    const Word& word = pair.words.forms.target[form].word;
    if (word.is_punctuation || word.word_class == WordClasses::number) continue;
    ++words;
    const auto original =
        std::ranges::find(pair.tokens.source, pair.identity(Side::target, form),
                          [&](FormId each) { return pair.identity(Side::source, each); });
    if (original == pair.tokens.source.end()) continue;
    ++copied;
    const float here = model.words.target.rarity(word.id());
    const float there = model.words.source.rarity(pair.words.forms.source[*original].word.id());
    if (std::max(here, there) > far_commoner * std::min(here, there)) ++foreign;
  }
  // A program may have translated a reference or a label in it, and nothing else.
  if (copied < words)
    return foreign >= 2 * fewest_words && 2 * foreign > words ? Copying::most : Copying::none;
  // A long copy is no name, even in a corpus so full of copies that no word looks foreign.
  return words >= fewest_words && (foreign >= 2 || words >= 2 * fewest_words) ? Copying::all
                                                                              : Copying::none;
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

/// Whether the model has met no word of this side in another pair.
bool is_unknown(const PairView& pair, Side side, const Model& model) {
  return std::ranges::none_of(pair.tokens[side], [&](FormId form) {
    const Word& word = pair.words.forms[side][form].word;
    return !word.is_punctuation && word.id() != no_word &&
           model.words[side].frequency(word.id()) > 1;
  });
}

/// The share of one side's words that the other spells out, also within compounds.
float share_spelt_alike(const PairView& pair, std::size_t placeholders) {
  constexpr std::size_t shortest_inside = 4;
  constexpr std::size_t most_words = 30;
  BySide<std::string> texts;
  for (const Side side : both_sides) {
    if (pair.length(side) > most_words) return 0;
    for (const FormId form : pair.tokens[side]) {
      if (!pair.words.forms[side][form].word.is_punctuation)
        texts[side].append(pair.batch.sides[side].words[form]) += ' ';
    }
    std::ranges::replace(texts[side], '-', ' ');
  }
  float most = 0;
  std::vector<std::string_view> words;
  for (const Side side : both_sides) {
    text::split_at_blanks(texts[side], words);
    const std::string& others = texts[other(side)];
    const float found = std::ranges::count_if(words, [&](std::string_view word) {
      return word.size() >= shortest_inside ? others.find(word) != std::string::npos
                                            : text::is_among(word, others);
    });
    most = std::max(most, (found + placeholders / 2.0F) /
                              std::max<std::size_t>(words.size() + placeholders, 1));
  }
  return most;
}

/// The most by which one stretch of words falls short of their mean evidence, as a share of all.
float gap_in(const PairView& pair, Side side, std::span<const float> evidence) {
  std::vector<float> shown;
  shown.reserve(evidence.size());
  for (std::size_t position = 0; position < evidence.size(); ++position) {
    if (!pair.at(side, position).word.is_punctuation)
      shown.push_back(evidence[position] / (evidence[position] + 1));
  }
  const float sum = std::accumulate(shown.begin(), shown.end(), 0.0F);
  float gap = 0;
  for (float open = 0; const float each : shown) {
    open = std::max(0.0F, open + sum / shown.size() - each);
    gap = std::max(gap, open);
  }
  return gap / (sum + 1);
}

/// How far the lengths are from those of a translation. At 1 the pair is noise. `kinship`, from 0
/// to 1, is how well its shorter side is supported.
float oddness_of(const PairView& pair, const PairMeasure& measure,
                 const ScoreCalibration& calibration, float kinship) {
  const float spread =
      std::max(least_spread, calibration.ratio_spread / steadiness(measure.lengths));
  const float spreads = (length_ratio(measure.lengths) - calibration.usual_ratio) / spread;
  const Side fuller = spreads < 0 ? Side::source : Side::target;
  const auto last_of = [&](Side side) { return pair.at(side, pair.length(side) - 1); };
  // A mark that the other language never has is not lost.
  const bool lacks_mark = last_of(fuller).word.is_punctuation && last_of(fuller).null_weight < 1 &&
                          !last_of(other(fuller)).word.is_punctuation;
  const float longer = std::max<std::size_t>({measure.lengths.source, measure.lengths.target, 1});
  return std::abs(spreads) / most_spreads *
         (1 + per_gap * measure.gaps[fuller] + (lacks_mark ? per_lost_mark : 0)) * longer /
         (longer + phrase_length * kinship);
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
  const BySide<std::size_t> lengths{pair.length(Side::source), pair.length(Side::target)};
  BySide<std::vector<float>> evidence{std::vector<float>(lengths.source),
                                      std::vector<float>(lengths.target)};
  float links = 0;
  for (const auto& [i, j, given] : decoded.posteriors) {
    const float agreed = given.source * given.target;
    if (agreed < least_agreement) continue;
    links += std::sqrt(agreed);
    const float more = std::sqrt(agreed) * evidence_for(pair, i, j, agreed, model);
    evidence.source[i] += more;
    evidence.target[j] += more;
  }
  const auto words = [&](Side side) -> std::size_t {
    return std::ranges::count_if(pair.tokens[side], [&](FormId form) {
      return !pair.words.forms[side][form].word.is_punctuation;
    });
  };
  const float longer = std::max(lengths.source, lengths.target);
  return {
      {words(Side::source), words(Side::target)},
      std::accumulate(evidence.source.begin(), evidence.source.end(), 0.0F) / strong_evidence /
          longer,
      std::min(1.0F, links / longer),
      {gap_in(pair, Side::source, evidence.source), gap_in(pair, Side::target, evidence.target)}};
}

PairScore score_pair(const DecodedPair& decoded, const Model& model, std::size_t placeholders) {
  using Flaw = PairScore::Flaw;
  if (decoded.view == nullptr) return {};
  if (const Copying copying = copying_in(*decoded.view, model); copying != Copying::none)
    return {copying == Copying::all ? 0 : 0.5F, Flaw::untranslated};
  if (has_same_sides(*decoded.view)) return {1, Flaw::untranslated};

  const PairView& pair = *decoded.view;
  const PairMeasure measure = measure_pair(decoded, model);
  const ScoreCalibration& calibration = model.calibration;
  const float longer = std::max<std::size_t>({measure.lengths.source, measure.lengths.target, 1});
  const float shorter =
      std::max<std::size_t>(std::min(measure.lengths.source, measure.lengths.target), 1);
  const float needed = calibration.borderline * longer / (longer + short_pair) * known_share(pair);
  float support = measure.support;
  if (const float enough = 1.5F * needed; support < enough)
    support = std::min(enough, support + 2 * share_spelt_alike(pair, placeholders) / (longer + 2));
  // One rare word against another is no evidence of noise.
  const bool can_tell =
      needed > 0 &&
      (shorter > rare_phrase || longer > 2 * shorter + 1 ||
       !(is_unknown(pair, Side::source, model) || is_unknown(pair, Side::target, model)));
  const float related = can_tell ? steeply(support / needed)
                                 : 0.5F + steeply(support / ScoreCalibration().borderline) / 2;
  // Unrelated sides often differ in length too, but their shorter one has no support either.
  const float kinship = std::min(
      1.0F, measure.support * longer / shorter / (2 * std::max(calibration.borderline, 0.01F)));
  // Coverage differs too much between languages to reject a pair, but it ranks those that pass.
  const float complete = both(1 - steeply(oddness_of(pair, measure, calibration, kinship)),
                              (1 + measure.coverage) / 2);
  const bool is_part = longer > 1.5F * shorter && kinship == 1;
  return {both(related, complete), is_part || related >= 0.5F ? Flaw::incomplete : Flaw::unrelated};
}

}  // namespace interlin::aligner
