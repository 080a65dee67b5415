#pragma once

#include <span>
#include <vector>

#include "interlin/classifier/choices.hpp"
#include "tagger/model/pair_trellis.hpp"
#include "tagger/model/word_cache.hpp"

namespace interlin::tagger {

/// Poses the question of the second pass: which of the tags that the HMM finds plausible is right,
/// given the words and the HMM's opinions nearby? For one thread.
class Reweighting {
 public:
  /// Takes the next sentence. Both arguments must outlive the calls of `pose`.
  void assign(std::span<const WordProfile> padded_words, const Lattice& posteriors);

  /// The HMM's likeliest tag for a word, and its posterior.
  Candidate guess(std::size_t step) const { return {guesses_[step + padding], confidences_[step]}; }
  /// The words for which it leaves more than one tag plausible.
  std::span<const std::size_t> doubtful() const { return doubtful_; }
  /// Sets `choice` to that at one of those.
  void pose(std::size_t step, classifier::Choice& choice) const;

 private:
  std::span<const WordProfile> words_;
  const Lattice* posteriors_ = nullptr;
  std::vector<Label> guesses_;  // The HMM's likeliest tags, padded like the words.
  std::vector<float> confidences_;
  std::vector<std::size_t> doubtful_;
  Feature casing_ = 0;
};

}  // namespace interlin::tagger
