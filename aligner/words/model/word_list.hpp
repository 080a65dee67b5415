#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "aligner/corpus/form_counts.hpp"
#include "aligner/corpus/text_settings.hpp"
#include "aligner/words/model/parts.hpp"
#include "aligner/words/model/sparse_table.hpp"
#include "aligner/words/model/word_classes.hpp"
#include "interlin/io/model_file.hpp"

namespace interlin::aligner {

/// How many letters a character is worth: three for a Chinese character or a Korean syllable.
constexpr std::size_t letters_in(char32_t character) {
  return character >= U'\u3400' && character <= U'\uD7A3' ? 3 : 1;
}

/// Where a word stands in its phrase. The numbers are written to model files, and never change.
enum class PhraseHabit : std::uint8_t {
  none = 0,
  /// It often starts a phrase and hardly ever ends one, as an article does.
  opens = 1,
  seldom_ends = 2,
};

/// What the model knows of a word, seen in training or not.
struct Word {
  /// At each level; `no_word` where training has not seen it.
  std::array<WordId, level_count> ids{};
  WordClass word_class = WordClasses::rest;
  bool is_punctuation : 1 = false;
  bool ends_sentence : 1 = false;
  /// As `mark_function_words` tells.
  bool is_function_word : 1 = false;
  PhraseHabit habit = PhraseHabit::none;

  WordId id() const { return ids[0]; }
};

/// One language's words.
class WordList {
 public:
  /// Adds a corpus's words, or adds to their frequencies. Words keep their ids and their classes.
  void add(const FormCounts& counts, const TextSettings& settings);
  void set_habit(WordId word, PhraseHabit habit) { words_[word].habit = habit; }
  void set_function_word(WordId word, bool is_one) { words_[word].is_function_word = is_one; }

  /// `word` is folded, as `TextSettings::word_of` gives it.
  WordId find(std::string_view word) const { return levels_[0].keys.find(word); }
  Word describe(std::string_view word) const;

  const Word& operator[](WordId word) const { return words_[word]; }
  std::string_view text(WordId word) const { return levels_[0].keys[word]; }
  /// The form in which the word was written most often.
  std::string_view usual_spelling(WordId word) const { return spellings_[word]; }

  /// The number of words, or of prefixes.
  std::size_t size(std::size_t level = 0) const { return levels_[level].keys.size(); }
  /// Occurrences of a word or prefix, leaving out repeated pairs.
  std::uint64_t frequency(WordId id, std::size_t level = 0) const {
    return levels_[level].frequencies[id];
  }
  std::uint64_t token_count() const { return token_count_; }
  /// The inverse of its share of the tokens. An unseen word counts as seen once.
  float rarity(WordId id, std::size_t level = 0) const {
    return static_cast<float>(token_count_) / (id == no_word ? 1 : frequency(id, level));
  }

  void save(io::ModelWriter& writer) const;
  void load(io::ModelReader& reader);

 private:
  struct Level {
    text::Vocabulary keys;
    std::vector<std::uint64_t> frequencies;

    WordId add(std::string_view key, std::uint64_t count);
  };

  /// What its text alone tells.
  Word classify(std::string_view word) const;
  /// Derives the prefixes and the descriptions from the words.
  void index();

  std::array<Level, level_count> levels_;
  text::StringList spellings_;
  WordClasses classes_;
  std::vector<Word> words_;
  std::uint64_t token_count_ = 0;
};

}  // namespace interlin::aligner
