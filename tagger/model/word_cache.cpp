#include "tagger/model/word_cache.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "interlin/text/unicode.hpp"

namespace interlin::tagger {
namespace {

constexpr std::size_t most_cached_words = 1U << 16;
constexpr std::size_t most_cached_bytes = 1U << 24;
/// Witten-Bell's pseudo-counts for each neighbour seen.
constexpr float ratio_smoothing = 4;
/// A second tag is part of a word's usual ones if it is at least this likely.
constexpr float usual_share = 0.1F;
/// Where a word becomes known, no longer rare, and frequent.
constexpr std::array familiar_counts{0.99F, 2.5F, 20.0F};

float ratio(CountTable::Row seen, float total, float count, float base) {
  return witten_bell(count, total, seen.size(), ratio_smoothing, base) / base;
}

}  // namespace

WordCache::WordCache(const Inventory& inventory, const CountedHmm& hmm)
    : inventory_(&inventory),
      hmm_(&hmm),
      dense_labels_(hmm.transitions.dense_labels()),
      readings_(1),
      ratios_(2 * dense_labels_, 1.0F),
      estimator_(inventory, hmm) {}

bool WordCache::trim() {
  const bool is_full =
      profiles_.size() > most_cached_words || cached_.memory_bytes() > most_cached_bytes;
  if (is_full) *this = WordCache(*inventory_, *hmm_);
  return is_full;
}

WordId WordCache::enter(std::string_view form, Label tag) {
  // No form has a byte that is not UTF-8.
  const WordId id = cached_.add(std::string(form) + '\xFF' + std::to_string(tag));
  if (id == profiles_.size()) profiles_.push_back(analyse(form, tag));
  return id;
}

WordProfile WordCache::analyse(std::string_view form, Label only_tag) {
  const SpelledWord word(form, inventory_->words);
  const std::span<const Candidate> usual = estimator_.estimate(word);
  const Candidate only{only_tag, 1};
  const std::span<const Candidate> candidates = only_tag == edge ? usual : std::span(&only, 1);
  const float count = hmm_->counts.form_tags[word.form_id].total();
  const bool has_second = usual.size() > 1 && usual[1].weight >= usual_share;
  const WordProfile profile{
      .first_reading = static_cast<std::uint32_t>(readings_.size()),
      .reading_count = static_cast<std::uint32_t>(candidates.size()),
      .first_ratio = static_cast<std::uint32_t>(ratios_.size()),
      .key_id = word.key_id,
      .key = feature_of(word.key),
      .suffix = feature_of(text::last_characters(word.key, 3)),
      .short_suffix = feature_of(text::last_characters(word.key, 2)),
      .pattern = word.shape.pattern,
      .usual_tags = pair_of(usual[0].label, has_second ? usual[1].label : edge),
      .kind = word.shape.kind,
      .familiarity = static_cast<std::uint8_t>(std::ranges::lower_bound(familiar_counts, count) -
                                               familiar_counts.begin()),
      .is_limited = only_tag != edge || estimator_.was_limited()};
  for (const auto [tag, probability] : candidates) {
    readings_.push_back({.tag = tag,
                         .emission = probability / transitions().unigram(tag),
                         .ratios = add_ratios(word.key_id, tag)});
  }
  return profile;
}

std::uint32_t WordCache::add_ratios(WordId key, Label tag) {
  const CountTable::Row before = pairs_from(hmm_->counts.before[key], tag);
  const CountTable::Row after = pairs_from(hmm_->counts.after[key], tag);
  if (before.empty() && after.empty()) {
    return Reading{}.ratios;
  }
  const auto start = static_cast<std::uint32_t>(ratios_.size());
  const auto add = [&](CountTable::Row seen, auto base) {
    const float total = seen.total();
    const std::size_t row = ratios_.size();
    ratios_.resize(row + dense_labels_, ratio(seen, total, 0, 1));
    for (std::size_t index = 0; index < seen.size(); ++index) {
      if (const Label other = seen.columns[index] % label_range; other < dense_labels_) {
        ratios_[row + other] = ratio(seen, total, seen.counts[index], base(other));
      }
    }
  };
  add(before, [&](Label previous) { return transitions().reverse_bigram(tag, previous); });
  add(after, [&](Label next) { return transitions().bigram(tag, next); });
  return start;
}

float WordCache::sparse_ratio_before(WordId key, Label tag, Label previous) const {
  const CountTable::Row seen = pairs_from(hmm_->counts.before[key], tag);
  return ratio(seen, seen.total(), seen.count(pair_of(tag, previous)),
               transitions().reverse_bigram(tag, previous));
}

float WordCache::sparse_ratio_after(WordId key, Label tag, Label next) const {
  const CountTable::Row seen = pairs_from(hmm_->counts.after[key], tag);
  return ratio(seen, seen.total(), seen.count(pair_of(tag, next)), transitions().bigram(tag, next));
}

}  // namespace interlin::tagger
