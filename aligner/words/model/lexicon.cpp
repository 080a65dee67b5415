#include "aligner/words/model/lexicon.hpp"

#include <algorithm>
#include <numeric>

#include "aligner/words/model/level_counts.hpp"
#include "interlin/execution/parallel.hpp"

namespace interlin::aligner {
namespace {

/// A word's rate of linking starts as this many occurrences of the average.
constexpr float link_rate_smoothing = 2;

/// Words seen less often than this may have look-alikes that the table lacks.
constexpr float rare_occurrences = 2;

template <class First, class Second>
void side_by_side(int threads, First first, Second second) {
  parallel_for(threads, 2, [&](std::size_t task) { task == 0 ? first() : second(); });
}

/// The share of a side's tokens that were linked, up to `most`.
float link_rate(const std::vector<float>& occurrences, const std::vector<float>& linked,
                double most) {
  const double rate = std::accumulate(linked.begin(), linked.end(), 0.5) /
                      std::accumulate(occurrences.begin(), occurrences.end(), 1.0);
  return std::min(rate, most);
}

}  // namespace

Lexicon::Lexicon(const Counts& counts, const BySide<WordList>& words, const Spelling& spelling,
                 const LexiconParts& parts, const Execution& execution)
    : parts_(parts) {
  levels_[0].own = counts.links;
  if (parts.spelling) add_spelling_counts(levels_[0].own, words, spelling, execution.threads);

  PerWord boosts;
  const auto finish = [&](std::size_t level) {
    if (level >= parts.levels) return;
    turn_into_weights(level, words, level == 0 ? &boosts : nullptr);
    levels_[level].own.erase_if([&](const SparseTable::Entry& entry) {
      return std::max(entry.given.source, entry.given.target) < parts.least_weight;
    });
  };
  const auto count = [&](std::size_t level) {
    if (level < parts.levels) levels_[level].own = coarsen(levels_[level - 1].own, words, level);
  };
  // A level's counts can become weights once the next level has been made from them.
  static_assert(level_count == 3);
  side_by_side(
      execution.threads, [&] { count(1); }, [&] { boosts = describe_words(counts, words); });
  side_by_side(execution.threads, [&] { count(2); }, [&] { finish(0); });
  side_by_side(execution.threads, [&] { finish(1); }, [&] { finish(2); });
}

BySide<float> Lexicon::weights_of(float count, const BySide<WordId>& pair,
                                  const BySide<WordList>& words) const {
  BySide<float> weights;
  for (const Side given : both_sides) {
    const Side predicted = other(given);
    weights[given] = count * levels_[0].remainder(given, pair[given]) / parts_.smoothing[0] *
                     rarity_of(words[predicted], pair[predicted], 0);
  }
  return weights;
}

float Lexicon::weight_of_link(Side given, const BySide<Word>& pair,
                              const BySide<WordList>& words) const {
  float weight = 0;
  float reaching = 1;
  for (std::size_t level = 0; level < parts_.levels; ++level) {
    reaching *= levels_[level].remainder(given, pair[given].ids[level]);
    weight += reaching / parts_.smoothing[level] *
              rarity_of(words[other(given)], pair[other(given)].ids[level], level);
  }
  return weight;
}

float Lexicon::rarity_of(const WordList& words, WordId id, std::size_t level) const {
  return 1 / (1 / words.rarity(id, level) + parts_.least_share);
}

/// Fills in the traits, and returns what each word's weights are to be multiplied by when given.
PerWord Lexicon::describe_words(const Counts& counts, const BySide<WordList>& words) {
  const PerWord linked = totals_of(counts.links, words.target.size(), Role::predicted);
  const PerWord translations = totals_of(counts.links, words.target.size(), Role::given);
  const float null_smoothing = parts_.null_smoothing;
  unseen_.is_rare = parts_.spelling;

  PerWord boosts;
  for (const Side side : both_sides) {
    const float usual_rate = link_rate(counts.occurrences[side], linked[side], parts_.most_linked);
    for (WordId word = 0; word < words[side].size(); ++word) {
      const float seen = counts.occurrences[side][word];
      const float unlinked = std::max(0.0F, seen - linked[side][word]);
      traits_[side].push_back(
          {.null_weight = (unlinked / (1 - usual_rate) + null_smoothing) / (seen + null_smoothing),
           .translations = translations[side][word],
           .is_rare = parts_.spelling && seen < rare_occurrences});
      const float relative_rate =
          (linked[side][word] / usual_rate + link_rate_smoothing) / (seen + link_rate_smoothing);
      boosts[side].push_back(parts_.link_rates ? relative_rate : 1);
    }
  }
  return boosts;
}

/// A count c becomes c / ((the given word's total + smoothing) · the predicted word's share).
void Lexicon::turn_into_weights(std::size_t level, const BySide<WordList>& words,
                                const PerWord* boosts) {
  auto& [table, remainders] = levels_[level];
  PerWord per_count = totals_of(table, words.target.size(level), Role::given);
  PerWord rarities;
  for (const Side side : both_sides) {
    for (WordId id = 0; id < per_count[side].size(); ++id) {
      const float boost = boosts == nullptr ? 1 : (*boosts)[side][id];
      per_count[side][id] = boost / (per_count[side][id] + parts_.smoothing[level]);
      remainders[side].push_back(parts_.smoothing[level] * per_count[side][id]);
      rarities[side].push_back(rarity_of(words[side], id, level));
    }
  }
  for (WordId source = 0; source < table.rows(); ++source) {
    for (auto& [target, given] : table.row(source)) {
      given.source *= per_count.source[source] * rarities.target[target];
      given.target *= per_count.target[target] * rarities.source[source];
    }
  }
}

}  // namespace interlin::aligner
