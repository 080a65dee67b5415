#pragma once

#include <cstddef>
#include <limits>
#include <string_view>
#include <vector>

#include "interlin/tagger/sentence.hpp"
#include "tagger/model/inventory.hpp"
#include "tagger/model/labels.hpp"
#include "tagger/model/word_list.hpp"

namespace interlin::tagger {

/// The tag of a word that has none.
inline constexpr Label unlabelled = std::numeric_limits<Label>::max();

/// A sentence as the trainers see it: the ids of its forms and of their tags.
struct CodedSentence {
  std::vector<WordId> forms;
  std::vector<Label> tags;
};

/// The training data, as ids.
struct Corpus {
  Corpus() { inventory.tags.add(""); }

  /// Throws Error if a tag is not a proper name, or is one too many.
  void add(const Sentence& sentence, bool keeps_tags);

  /// Numbers the tags by falling frequency, and takes in the lexicon's words and tags. Call it
  /// once, after the last `add`.
  void finish(const Lexicon& lexicon);

  /// The labelled sentences, then the raw ones.
  std::vector<const CodedSentence*> all() const;

  Inventory inventory;
  /// The sentences with at least one tag, and those with none.
  std::vector<CodedSentence> labelled;
  std::vector<CodedSentence> raw;
  std::size_t words = 0;
  std::size_t labelled_words = 0;
  std::size_t raw_words = 0;

 private:
  Label add_tag(std::string_view name);
  std::vector<bool> tagged_keys() const;
};

inline constexpr std::size_t run_folds = 5;
/// Deals sentences to folds in runs, since neighbours share their rare words.
inline std::size_t fold_of(std::size_t sentence) { return sentence / 10 % run_folds; }

}  // namespace interlin::tagger
