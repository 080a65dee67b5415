#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "aligner/dictionary/evidence.hpp"
#include "aligner/dictionary/linked_text.hpp"
#include "aligner/engine/model/model.hpp"

namespace interlin::aligner {

inline constexpr std::size_t max_term_words = 4;

/// The runs of words in one language that could be terms: those that recur, that hold together
/// far more often than chance, and that neither start nor end with a function word.
class Phrases {
 public:
  /// For a position in a sentence, the id of the run of each length from 1 that starts there, or
  /// `no_word`. A word has its own id, and the phrases' ids follow the words'.
  using Starting = std::array<text::WordId, max_term_words>;

  /// It counts `most_runs` at a time, and keeps no more than that.
  Phrases(const LinkedText& text, Side side, const Headwords& words, const Model& model,
          std::size_t most_runs);

  bool has_all() const { return has_all_; }

  void find_in(std::span<const SpellingId> tokens, std::vector<Starting>& found) const;

  /// The id of a word or phrase, or `no_word`.
  text::WordId find(std::span<const SpellingId> tokens) const;

  bool is_word(text::WordId id) const { return id < word_count_; }
  bool is_function_word(text::WordId id) const { return is_word(id) && function_words_[id]; }
  const Headwords::Headword& operator[](text::WordId id) const {
    return is_word(id) ? words_[id] : phrases_[id - word_count_];
  }

 private:
  const Headwords& words_;
  std::size_t word_count_;
  std::vector<bool> function_words_;
  std::vector<std::uint8_t> lengths_starting_;  // For each word, a bit for each phrase length.
  bool has_all_ = true;
  text::Vocabulary keys_;
  std::vector<Headwords::Headword> phrases_;
};

}  // namespace interlin::aligner
