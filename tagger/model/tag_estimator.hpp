#pragma once

#include <span>
#include <vector>

#include "tagger/model/counted_hmm.hpp"
#include "tagger/model/guesser.hpp"
#include "tagger/model/inventory.hpp"

namespace interlin::tagger {

/// The most tags that are considered for one word.
inline constexpr std::size_t most_readings = 12;

/// Finds P(tag | word) from the word's counts, the guesser and the user's lexicon. For one thread.
class TagEstimator {
 public:
  TagEstimator(const Inventory& inventory, const CountedHmm& hmm)
      : inventory_(&inventory), hmm_(&hmm) {}

  /// The plausible tags by falling probability: at least one. Valid until the next call.
  std::span<const Candidate> estimate(const SpelledWord& word);

  /// Whether a lexicon or a rule allowed the last word no other tags.
  bool was_limited() const { return was_limited_; }

 private:
  void borrow_counts(const SpelledWord& word);
  void add_counts(CountTable::Row seen, float scale);
  void limit_to(std::span<const Label> listed);

  const Inventory* inventory_;
  const CountedHmm* hmm_;
  std::vector<Feature> features_;
  std::vector<Candidate> candidates_;
  bool was_limited_ = false;
};

}  // namespace interlin::tagger
