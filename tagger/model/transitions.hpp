#pragma once

#include <span>
#include <vector>

#include "tagger/model/counts.hpp"

namespace interlin::tagger {

/// Tags below this power of two have dense tables. They are the commonest, so the sparse lookups
/// are rare.
inline constexpr std::size_t most_dense_labels = 64;

/// Probabilities of tags and of tag sequences, with Witten-Bell smoothing.
class Transitions {
 public:
  Transitions() = default;
  Transitions(const CountTable& trigrams, std::size_t labels);

  std::size_t labels() const { return unigrams_.size(); }
  std::size_t dense_labels() const { return dense_labels_; }

  float unigram(Label tag) const { return unigrams_[tag]; }

  /// P(next | tag)
  float bigram(Label tag, Label next) const;

  /// P(previous | tag)
  float reverse_bigram(Label tag, Label previous) const {
    return unigram(previous) * bigram(previous, tag) / unigram(tag);
  }

  /// P(next | first, second)
  float trigram(Label first, Label second, Label next) const {
    if ((first | second | next) >= most_dense_labels) [[unlikely]] {
      return sparse_trigram(first, second, next);
    }
    return dense_trigrams_[dense_index(first, second, next)];
  }

  /// The same for every `first` below the result's size, which may be 0.
  std::span<const float> trigrams_to(Label second, Label next) const {
    if ((second | next) >= most_dense_labels) return {};
    return {&dense_trigrams_[dense_index(0, second, next)], dense_labels_};
  }

 private:
  std::size_t dense_index(Label first, Label second, Label next) const {
    return (second * dense_labels_ + next) * dense_labels_ + first;
  }
  float sparse_bigram(Label tag, Label next) const;
  float sparse_trigram(Label first, Label second, Label next) const;

  std::size_t dense_labels_ = 0;
  std::vector<float> unigrams_;
  std::vector<float> totals_;
  CountTable bigrams_;
  CountTable trigrams_;
  std::vector<float> dense_bigrams_;
  std::vector<float> dense_trigrams_;
};

/// Witten-Bell smoothing: `count` out of `total`, with `weight` counts of `base` per outcome seen.
inline float witten_bell(float count, float total, std::size_t outcomes, float weight, float base) {
  const float pseudo_counts = weight * static_cast<float>(outcomes);
  return outcomes == 0 ? base : (count + (pseudo_counts * base)) / (total + pseudo_counts);
}

}  // namespace interlin::tagger
