#include "tagger/model/tag_estimator.hpp"

#include <algorithm>

#include <unicode/uchar.h>

#include "interlin/text/personal_data.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::tagger {
namespace {

/// How many counts the guesser's opinion is worth beside a word's own.
constexpr float guess_weight = 0.5F;
/// A word seen this often lends its tags to its new spellings, as this many counts.
constexpr float frequent_count = 300;
constexpr float borrowed_count = 2;
/// How many times the guesser is outweighed by the rule that a new mark has the universal tag
/// PUNCT.
constexpr float evident_weight = 100;
/// A tag is dropped if it is this much less likely than the word's likeliest.
constexpr float least_reading = 0.002F;

bool is_emoji(const SpelledWord& word) {
  const auto first = static_cast<UChar32>(text::first_character(word.form));
  return word.shape.kind == WordKind::symbol &&
         (u_hasBinaryProperty(first, UCHAR_EXTENDED_PICTOGRAPHIC) != 0 ||
          u_hasBinaryProperty(first, UCHAR_EMOJI_PRESENTATION) != 0);
}

/// The universal tags that treebanks give a web or mail address; none in another tag set.
std::vector<Label> address_tags(const TagList& tags) {
  std::vector<Label> labels{tags.find("PROPN"), tags.find("NOUN"), tags.find("SYM"),
                            tags.find("X")};
  if (labels.front() == text::no_word) return {};
  std::erase(labels, text::no_word);
  return labels;
}

}  // namespace

std::span<const Candidate> TagEstimator::estimate(const SpelledWord& word) {
  guesser_features(word, inventory_->words, hmm_->counts, features_);
  hmm_->guesser.classify(features_, std::min(inventory_->tags.size(), most_guessed_labels),
                         candidates_);
  const CountTable::Row seen = hmm_->counts.form_tags[word.form_id];
  was_limited_ = false;
  if (!seen.empty()) {
    add_counts(seen, 1);
  } else if (inventory_->emoji_tag != edge && is_emoji(word)) {
    candidates_ = {{edge, 0}, {inventory_->emoji_tag, 1}};
    was_limited_ = true;
  } else if (word.shape.kind == WordKind::lower) {
    borrow_counts(word);
  } else if (word.shape.kind == WordKind::punctuation && text::count_characters(word.form) == 1) {
    const Label punctuation = inventory_->tags.find("PUNCT");
    if (punctuation < most_guessed_labels) candidates_[punctuation].weight += evident_weight;
  }
  candidates_.erase(candidates_.begin() + edge);

  const std::span<const Label> listed = inventory_->limits[word.form];
  if (!listed.empty()) {
    limit_to(listed);
  } else if (seen.empty() && text::is_address(word.form)) {
    if (const std::vector<Label> tags = address_tags(inventory_->tags); !tags.empty())
      limit_to(tags);
  }
  keep_heaviest(candidates_, most_readings, least_reading);
  normalise(candidates_);
  return candidates_;
}

/// A new spelling of a frequent word, in lower case or with other accents, is probably that word.
void TagEstimator::borrow_counts(const SpelledWord& word) {
  const CountTable::Row seen = hmm_->counts.key_tags[inventory_->words.nearest_key(word.key)];
  const float total = seen.total();
  if (total >= frequent_count) add_counts(seen, borrowed_count / total);
}

void TagEstimator::add_counts(CountTable::Row seen, float scale) {
  for (std::size_t index = 0; index < seen.size(); ++index) {
    const Label tag = seen.columns[index];
    const float weight = scale * seen.counts[index] / guess_weight;
    if (tag < most_guessed_labels) {
      candidates_[tag].weight += weight;
    } else {
      candidates_.push_back({tag, weight});
    }
  }
}

/// Keeps the listed tags alone, and gives each of them a chance.
void TagEstimator::limit_to(std::span<const Label> listed) {
  std::vector<Candidate> kept;
  for (const Label tag : listed) {
    const auto found = std::ranges::lower_bound(candidates_, tag, {}, &Candidate::label);
    const bool is_weighed = found != candidates_.end() && found->label == tag;
    kept.push_back({tag, least_reading + (is_weighed ? found->weight : 0)});
  }
  candidates_ = std::move(kept);
  was_limited_ = true;
}

}  // namespace interlin::tagger
