#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "interlin/kernels/aligned_vector.hpp"
#include "tagger/model/counted_hmm.hpp"
#include "tagger/model/inventory.hpp"
#include "tagger/model/tag_estimator.hpp"

namespace interlin::tagger {

/// One tag that a word may have.
struct Reading {
  Label tag = edge;
  float emission = 1;        // P(tag | word) / P(tag)
  std::uint32_t ratios = 0;  // Where its dense ratios start: those before it, then those after.
};

/// All that the model makes of a word out of context.
struct WordProfile {
  std::uint32_t first_reading = 0;
  std::uint32_t reading_count = 1;
  std::uint32_t first_ratio = 0;
  WordId key_id = no_word;
  Feature key = 0;
  Feature suffix = 0;
  Feature short_suffix = 0;
  Feature pattern = 0;
  /// Its likeliest tag, and the second if that is not rare.
  Feature usual_tags = 0;
  WordKind kind = WordKind::punctuation;
  /// 0 for a word that training never saw labelled; rises with its count.
  std::uint8_t familiarity = 0;
  /// Whether a lexicon or a rule forbids any tag but its readings.
  bool is_limited = false;
};

/// Works out each word's profile when it first comes, and remembers it. For one thread.
class WordCache {
 public:
  WordCache(const Inventory& inventory, const CountedHmm& hmm);

  /// Forgets all profiles if there are many, so that memory stays flat. Call between sentences.
  /// Returns whether it has.
  bool trim();

  /// The number of a word's profile, valid until the next `trim`.
  WordId enter(std::string_view form) {
    const WordId id = cached_.add(form);
    if (id == profiles_.size()) profiles_.push_back(analyse(form));
    __builtin_prefetch(&profiles_[id]);
    return id;
  }

  /// The same for a word that is known to have this tag.
  WordId enter(std::string_view form, Label tag);

  const WordProfile& profile(WordId id) const { return profiles_[id]; }

  /// Starts fetching what a trellis will need of a word.
  void prefetch(const WordProfile& word) const {
    constexpr std::size_t line = kernels::padded<float>(1);
    for (std::size_t at = 0; at < 6 * line; at += line)
      __builtin_prefetch(&ratios_[std::min(word.first_ratio + at, ratios_.size() - 1)]);
    __builtin_prefetch(&readings_[word.first_reading]);
  }

  std::span<const Reading> readings(const WordProfile& word) const {
    return std::span(readings_).subspan(word.first_reading, word.reading_count);
  }

  /// P(previous | word, tag) / P(previous | tag)
  float ratio_before(const WordProfile& word, const Reading& reading, Label previous) const {
    return previous < dense_labels_ ? ratios_[reading.ratios + previous]
                                    : sparse_ratio_before(word.key_id, reading.tag, previous);
  }

  /// P(next | word, tag) / P(next | tag)
  float ratio_after(const WordProfile& word, const Reading& reading, Label next) const {
    return next < dense_labels_ ? ratios_[reading.ratios + dense_labels_ + next]
                                : sparse_ratio_after(word.key_id, reading.tag, next);
  }

  const Transitions& transitions() const { return hmm_->transitions; }

 private:
  WordProfile analyse(std::string_view form, Label only_tag = edge);

  std::uint32_t add_ratios(WordId key, Label tag);
  float sparse_ratio_before(WordId key, Label tag, Label previous) const;
  float sparse_ratio_after(WordId key, Label tag, Label next) const;

  const Inventory* inventory_;
  const CountedHmm* hmm_;
  std::size_t dense_labels_;
  text::Vocabulary cached_;
  std::vector<WordProfile> profiles_;
  std::vector<Reading> readings_;         // The first is the edge's, which a default profile names.
  kernels::AlignedVector<float> ratios_;  // Begins with the ones that a default reading names.
  TagEstimator estimator_;
};

}  // namespace interlin::tagger
