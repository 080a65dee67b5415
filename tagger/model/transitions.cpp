#include "tagger/model/transitions.hpp"

#include <numeric>

namespace interlin::tagger {
namespace {

/// Witten-Bell's pseudo-counts for each outcome seen.
constexpr float bigram_smoothing = 3;
constexpr float trigram_smoothing = 8;

CountTable count_bigrams(const CountTable& trigrams, std::size_t labels) {
  std::vector<CountTable::Event> events;
  for (std::size_t first = 0; first < labels; ++first) {
    const CountTable::Row row = trigrams[first];
    for (std::size_t index = 0; index < row.size(); ++index) {
      events.push_back(
          {row.columns[index] / label_range, row.columns[index] % label_range, row.counts[index]});
    }
  }
  return CountTable(events);
}

}  // namespace

Transitions::Transitions(const CountTable& trigrams, std::size_t labels)
    : dense_labels_(std::min(labels, most_dense_labels)),
      bigrams_(count_bigrams(trigrams, labels)),
      trigrams_(trigrams) {
  for (Label tag = 0; tag < labels; ++tag) {
    totals_.push_back(bigrams_[tag].total());
  }
  const float total = std::accumulate(totals_.begin(), totals_.end(), static_cast<float>(labels));
  for (const float count : totals_) {
    unigrams_.push_back((count + 1) / total);
  }
  for (Label tag = 0; tag < dense_labels_; ++tag) {
    for (Label next = 0; next < dense_labels_; ++next) {
      dense_bigrams_.push_back(sparse_bigram(tag, next));
    }
  }
  dense_trigrams_.resize(dense_labels_ * dense_labels_ * dense_labels_);
  for (Label first = 0; first < dense_labels_; ++first) {
    for (Label second = 0; second < dense_labels_; ++second) {
      const CountTable::Row seen = pairs_from(trigrams_[first], second);
      const float seen_total = seen.total();
      for (Label next = 0; next < dense_labels_; ++next) {
        dense_trigrams_[dense_index(first, second, next)] =
            witten_bell(seen.count(pair_of(second, next)), seen_total, seen.size(),
                        trigram_smoothing, bigram(second, next));
      }
    }
  }
}

float Transitions::bigram(Label tag, Label next) const {
  return (tag | next) < most_dense_labels ? dense_bigrams_[(tag * dense_labels_) + next]
                                          : sparse_bigram(tag, next);
}

float Transitions::sparse_bigram(Label tag, Label next) const {
  const CountTable::Row seen = bigrams_[tag];
  return witten_bell(seen.count(next), totals_[tag], seen.size(), bigram_smoothing, unigram(next));
}

float Transitions::sparse_trigram(Label first, Label second, Label next) const {
  const CountTable::Row seen = pairs_from(trigrams_[first], second);
  return witten_bell(seen.count(pair_of(second, next)), bigrams_[first].count(second), seen.size(),
                     trigram_smoothing, bigram(second, next));
}

}  // namespace interlin::tagger
