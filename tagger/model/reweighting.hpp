#pragma once

#include <span>
#include <vector>

#include "interlin/learn/choices.hpp"
#include "tagger/model/word_cache.hpp"

namespace interlin::tagger {

/// Poses the question of the second pass: which of the tags that the HMM finds plausible is right,
/// given the words and the HMM's opinions nearby? For one thread.
class Reweighting {
 public:
  /// Takes the next sentence. Both arguments must outlive the calls of `choice`.
  void assign(std::span<const WordProfile> padded_words, const Lattice& posteriors);

  /// The choice at one word, valid until the next call. It has no features if it has one candidate.
  learn::Choice& choice(std::size_t step);

 private:
  void describe(std::size_t step);

  std::span<const WordProfile> words_;
  const Lattice* posteriors_ = nullptr;
  std::vector<Label> guesses_;  // The HMM's likeliest tags, padded like the words.
  Feature casing_ = 0;
  learn::Choice choice_;
};

}  // namespace interlin::tagger
