#include "aligner/sentences/lexicon/sentence_matcher.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace interlin::aligner::beads {
namespace {

/// Taken off every count, which leaves nothing of one that only its own training pair gave.
constexpr float discount = 0.05F;
constexpr float least_unknown = 0.05F;
/// The share of the translations that may stand anywhere.
constexpr float out_of_place = 0.3F;

}  // namespace

SentenceMatcher::SentenceMatcher(const StemLexicon& lexicon)
    : lexicon_(lexicon),
      matches_(1),
      last_match_(lexicon.stem_count()),
      own_counts_(lexicon.stem_count()),
      own_words_(lexicon.stem_count()) {}

void SentenceMatcher::take(Side side, std::span<const Stem> words,
                           std::uint32_t own_training_pair) {
  for (const Match& match : matches()) last_match_[match.translation] = 0;
  matches_.resize(1);
  unknown_.clear();
  const TrainingPair none;
  const TrainingPair& own =
      own_training_pair == no_training_pair ? none : lexicon_.training_pair(own_training_pair);
  for (const Stem stem : own.stems[side]) ++own_words_[stem].occurrences;
  earlier_own_links_.clear();
  for (const StemLink& link : own.links) {
    earlier_own_links_.push_back(
        std::exchange(own_words_[link.stems[side]].last_link, earlier_own_links_.size() + 1));
  }
  for (const Stem word : words) add_word(side, word, own.links);
  for (const Stem stem : own.stems[side]) own_words_[stem] = {};
}

void SentenceMatcher::add_word(Side side, Stem word, std::span<const StemLink> own_links) {
  const auto for_each_own_link = [&](auto visit) {
    for (auto link = own_words_[word].last_link; link != 0; link = earlier_own_links_[link - 1])
      visit(own_counts_[own_links[link - 1].stems[other(side)]], own_links[link - 1].count);
  };
  for_each_own_link([](float& sum, float count) { sum += count; });
  const float per_occurrence =
      1 / (lexicon_.occurrences(side, word) - own_words_[word].occurrences);
  float known = 0;
  for (const auto& [translation, count] : lexicon_.translations(side, word)) {
    const float probability = (count - own_counts_[translation] - discount) * per_occurrence;
    const float likelihood_ratio = probability * lexicon_.rarity(other(side), translation);
    if (likelihood_ratio < 1) continue;
    known += probability;
    matches_.push_back({static_cast<std::uint32_t>(unknown_.size()), translation, likelihood_ratio,
                        last_match_[translation]});
    last_match_[translation] = matches_.size() - 1;
  }
  unknown_.push_back(std::max(least_unknown, 1 - known));
  for_each_own_link([](float& sum, float /*count*/) { sum = 0; });
}

void SentenceMatcher::add_ratios(std::span<const Stem> stems, std::span<float> ratios) const {
  for (const Stem stem : stems) {
    for (std::uint32_t match = last_match_[stem]; match != 0; match = matches_[match].previous) {
      ratios[matches_[match].word] += matches_[match].likelihood_ratio;
    }
  }
}

double SentenceMatcher::evidence(std::span<const float> ratios, std::size_t stem_count) const {
  // So many ratios cannot leave the range of a double, and share one logarithm.
  constexpr std::size_t stretch = 32;
  const float share = 1.0F / std::max<std::size_t>(stem_count, 1);
  double sum = 0;
  for (std::size_t first = 0; first < ratios.size(); first += stretch) {
    double product = 1;
    for (std::size_t word = first; word < std::min(first + stretch, ratios.size()); ++word) {
      product *= unknown_[word] + share * ratios[word];
    }
    sum += std::log(product);
  }
  return sum;
}

double SentenceMatcher::evidence_in_place(std::span<const Stem> stems, std::size_t words_before,
                                          std::size_t bead_words) {
  const std::size_t words = unknown_.size();
  ratios_.assign(words, 0);
  if (stems.empty() || words == 0) return evidence(ratios_, 0);
  near_ratios_.assign(words, 0);
  // The pull of a place fades as exp(-sharpness · distance), which is a quotient of two rises.
  const float sharpness = 6 * std::sqrt((stems.size() + bead_words) / 50.0F);
  rises_.clear();
  const float word_step = std::exp(sharpness / bead_words);
  for (float rise = std::exp(sharpness * (words_before + 0.5F) / bead_words); rises_.size() < words;
       rise *= word_step) {
    rises_.push_back(rise);
  }
  const float stem_step = std::exp(sharpness / stems.size());
  float rise = std::sqrt(stem_step);
  for (const Stem stem : stems) {
    for (std::uint32_t index = last_match_[stem]; index != 0; index = matches_[index].previous) {
      const Match& match = matches_[index];
      ratios_[match.word] += match.likelihood_ratio;
      near_ratios_[match.word] += match.likelihood_ratio * (std::min(rise, rises_[match.word]) /
                                                            std::max(rise, rises_[match.word]));
    }
    rise *= stem_step;
  }
  const float fall = std::exp(-sharpness);
  for (std::size_t word = 0; word < words; ++word) {
    const float mean_pull = (2 - 1 / rises_[word] - rises_[word] * fall) / sharpness;
    ratios_[word] =
        out_of_place * ratios_[word] + (1 - out_of_place) * near_ratios_[word] / mean_pull;
  }
  return evidence(ratios_, stems.size());
}

}  // namespace interlin::aligner::beads
