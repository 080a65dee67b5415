#include "aligner/words/decoding/cell_choices.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "aligner/words/decoding/calibration.hpp"

namespace interlin::aligner {
namespace {

using classifier::conjoin;
using classifier::Feature;
using classifier::operator""_f;

constexpr float least_candidate_posterior = 0.05F;
/// The probability that a classifier starts from is held within these.
constexpr float least_start = 0.04F;
constexpr float most_start = 0.95F;

Feature level_of(float posterior) {
  constexpr std::array steps{0.02F, 0.15F, 0.4F, 0.7F, 0.95F};
  return std::ranges::count_if(steps, [&](float step) { return posterior > step; });
}

Feature kind_of(const Word& word) {
  if (word.is_punctuation) return 1;
  if (word.habit == PhraseHabit::opens) return 2;
  return word.is_function_word ? 3 : 4;
}

}  // namespace

void CellChoices::reset(const PairView& pair, const LinkPosteriors& posteriors,
                        const Links& links) {
  pair_ = &pair;
  posteriors_ = posteriors;
  width_ = margin + pair.length(Side::target) + margin;
  grid_.assign((margin + pair.length(Side::source) + margin) * width_, none);
  for (const Side side : both_sides) link_counts_[side].assign(pair.length(side), 0);
  for (const Link& link : links) {
    grid_[index_of(link.source, link.target)] = chosen;
    ++link_counts_.source[link.source];
    ++link_counts_.target[link.target];
  }

  cells_ = links;
  const auto doubt = [&](std::uint32_t source, std::uint32_t target) {
    if (source >= pair.length(Side::source) || target >= pair.length(Side::target)) return;
    Mark& mark = grid_[index_of(source, target)];
    if (mark != none) return;
    mark = doubtful;
    cells_.push_back(
        {source, target, calibrated(std::min(posteriors.mean(source, target), 0.49F), false)});
  };
  for (const auto& [source, target, given] : posteriors) {
    if (std::max(given.source, given.target) > least_candidate_posterior) doubt(source, target);
  }
  for (const Link& link : links) {
    for (const int step : {-2, -1, 1, 2}) {
      // Two words away, only a word without links is worth asking about.
      const auto may_join = [&](Side side, std::uint32_t position) {
        return position < pair.length(side) &&
               (std::abs(step) == 1 || link_counts_[side][position] == 0);
      };
      if (may_join(Side::source, link.source + step)) doubt(link.source + step, link.target);
      if (may_join(Side::target, link.target + step)) doubt(link.source, link.target + step);
    }
  }
  std::ranges::sort(cells_);
}

classifier::Choice& CellChoices::choice_for(const Link& cell) {
  const int i = static_cast<int>(cell.source);
  const int j = static_cast<int>(cell.target);
  const float start = std::clamp(cell.probability, least_start, most_start);
  choice_.candidates = {{unlinked, std::log(1 - start)}, {linked, std::log(start)}};
  choice_.features.clear();
  add_surroundings(i, j);
  for (const Side side : both_sides) add_words(side, cell);

  const auto word = [&](Side side, int position) { return pair_->at(side, position).word; };
  const auto identity = [&](Side side, int position) {
    return pair_->identity(side, pair_->tokens[side][position]);
  };
  const Weights weights = pair_->weights(i, j);
  const auto evidence =
      static_cast<Feature>(std::ilogb(1 + 64 * weights.source * weights.target) / 3);
  const Feature own = is_linked(i, j);
  const Feature kinds = conjoin(kind_of(word(Side::source, i)), kind_of(word(Side::target, j)));
  choice_.features.insert(
      choice_.features.end(),
      {conjoin("evidence"_f, own, evidence), conjoin("evidence, kinds"_f, own, evidence, kinds),
       conjoin("level, kinds"_f, own, level_at(i, j), kinds),
       conjoin("words"_f, identity(Side::source, i), identity(Side::target, j)),
       conjoin("words, answer"_f, own, identity(Side::source, i), identity(Side::target, j)),
       conjoin("classes"_f, own, word(Side::source, i).word_class,
               word(Side::target, j).word_class)});
  return choice_;
}

Feature CellChoices::level_at(int source, int target) const {
  const bool is_inside = static_cast<std::size_t>(source) < pair_->length(Side::source) &&
                         static_cast<std::size_t>(target) < pair_->length(Side::target);
  return is_inside ? level_of(posteriors_.mean(source, target)) : 0;
}

void CellChoices::add_surroundings(int source, int target) {
  const Feature own = is_linked(source, target);
  const Feature others =
      conjoin(link_counts_.source[source] > own, link_counts_.target[target] > own);
  const BySide<float> given = posteriors_.at(source, target).given;
  const Feature levels = conjoin(level_of(given.source), level_of(given.target));
  Feature around = 0;
  for (int down = -margin; down <= margin; ++down) {
    for (int across = -margin; across <= margin; ++across) {
      const Feature there = is_linked(source + down, target + across);
      if (std::max(std::abs(down), std::abs(across)) <= 1) around = 2 * around + there;
      if (there == 1) choice_.features.push_back(conjoin("link near"_f, own, down, across));
    }
  }
  choice_.features.insert(choice_.features.end(), {conjoin("levels"_f, own, levels),
                                                   conjoin("levels, others"_f, own, levels, others),
                                                   conjoin("around"_f, around, others)});
}

/// What the word on one side is, and how the words beside it stand to the same partner.
void CellChoices::add_words(Side side, const Link& cell) {
  const int position = static_cast<int>(cell.position(side));
  const int partner = static_cast<int>(cell.position(other(side)));
  const auto shares = [&](int step, int partner_step = 0) {
    return side == Side::source ? is_linked(position + step, partner + partner_step)
                                : is_linked(partner + partner_step, position + step);
  };
  const auto word_at = [&](int step) {
    const bool is_inside =
        position + step >= 0 && std::cmp_less(position + step, pair_->length(side));
    return is_inside ? pair_->at(side, position + step).word
                     : Word{.word_class = WordClasses::sentence_start};
  };
  const Feature own = shares(0);
  const Feature alone = conjoin(side == Side::source, own, link_counts_[side][position] > own);
  const Feature role =
      conjoin(alone, shares(-1), shares(1), shares(2) > shares(1), shares(-2) > shares(-1));
  const Feature partner_role =
      conjoin(alone, link_counts_[other(side)][partner] > own, shares(0, -1), shares(0, 1));
  const Feature identity = pair_->identity(side, pair_->tokens[side][position]);
  const Word word = word_at(0);
  const Word partner_word = pair_->at(other(side), partner).word;
  choice_.features.insert(
      choice_.features.end(),
      {conjoin("word"_f, alone, identity), conjoin("word, role"_f, role, identity),
       conjoin("word, role, partner"_f, role, identity, kind_of(partner_word)),
       conjoin("class, role"_f, role, word.word_class),
       conjoin("class, partner's role"_f, partner_role, word.word_class),
       conjoin("kinds, role"_f, role, kind_of(word), kind_of(partner_word)),
       conjoin("kinds, roles"_f, role, partner_role, kind_of(word), kind_of(partner_word)),
       conjoin("kind, role, partner"_f, role, kind_of(word), partner_word.word_class),
       conjoin("before"_f, role, word_at(-1).word_class),
       conjoin("after"_f, role, word_at(1).word_class),
       conjoin("kinds around"_f, role, kind_of(word_at(-1)), kind_of(word), kind_of(word_at(1)))});
}

}  // namespace interlin::aligner
