#pragma once

#include <functional>
#include <string>
#include <vector>

#include "interlin/classifier/weights.hpp"
#include "interlin/containers/rows.hpp"
#include "tagger/model/counts.hpp"
#include "tagger/model/spelling.hpp"
#include "tagger/model/word_list.hpp"

namespace interlin::tagger {

/// The guesser knows only this many of the commonest labels.
inline constexpr std::size_t most_guessed_labels = 1024;

/// A word, with its place in the word list if it has one.
struct SpelledWord {
  SpelledWord(std::string_view word, const WordList& words);

  std::string form;
  std::string key;
  Shape shape;
  WordId form_id;
  WordId key_id;
};

/// Calls `visit(key, shared_bytes)` for the known keys that differ from `key` only in their
/// endings.
void for_each_sibling(std::string_view key, const WordList& words,
                      const std::function<void(WordId, std::size_t)>& visit);

/// Sets `features` to what hints at a word's tags, apart from the tags that its own form has had.
void guesser_features(const SpelledWord& word, const WordList& words, const Counts& counts,
                      std::vector<Feature>& features);

/// What a guesser learns from: words, each with its features and the shares of its labels.
struct WordExamples {
  Rows<Feature> features;
  Lattice shares;

  classifier::Weights fit(classifier::Outcomes outcomes, std::size_t labels,
                          std::size_t rows_per_example, float rate) const;
};

}  // namespace interlin::tagger
