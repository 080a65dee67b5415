#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "aligner/corpus/pair_batch.hpp"
#include "aligner/words/model/model.hpp"
#include "interlin/aligner/annotator.hpp"
#include "interlin/text/stemmer.hpp"
#include "interlin/text/vocabulary.hpp"

namespace interlin::aligner {

/// A token as it was written, with its part of speech if it has one, numbered over a whole bitext.
using SpellingId = text::WordId;

/// One language's words and phrases, as a dictionary lists them.
class Headwords {
 public:
  /// What a part of speech means for terms.
  enum class Class : std::uint8_t { noun, modifier, verb, other };

  struct Spelling {
    /// `no_word` for punctuation, a bare number or a piece of code.
    text::WordId word = text::no_word;
    bool is_mark = false;
    /// It starts with a capital.
    bool has_capital = false;
    Class word_class = Class::other;
    std::uint32_t count = 0;
    /// Those that follow no punctuation.
    std::uint32_t inner_count = 0;
  };

  struct Headword {
    /// For a word, the spelling that is commonest away from the start of a sentence.
    std::vector<SpellingId> spelling;
    /// For a phrase: a bit for each token that touches the one before.
    std::uint8_t touches = 0;
    std::size_t frequency = 0;
    bool is_function_word = false;
    /// A function word that often translates nothing, such as an article.
    bool is_filler = false;
    /// It may have been taken for a function word only for being short and common, as "file" is.
    bool may_be_content_word = false;
    /// How often it, and words with its ending, start a phrase, as uninflected forms do.
    float plainness = 0;
  };

  /// Once the spellings that the model lacks take `most_bytes`, it passes over more of them, as it
  /// does over punctuation. The model must outlive it.
  Headwords(const Model& model, Side side, std::size_t most_bytes)
      : model_(&model), side_(side), room_(most_bytes / bytes_per_spelling) {}
  bool is_full() const { return room_ == 0; }

  /// Its code, or nothing, chooses the stemmer and the capitals. Call this first.
  void set_language(const std::string& code);
  /// By its code, or else by its commonest word.
  bool is_english() const { return is_english_; }
  const text::Stemmer& stemmer() const { return stemmer_; }
  /// What all spellings of a word share.
  std::string fold(std::string_view form) const;

  /// Counts one side of the pairs that are taken from a batch, and replaces `tokens` with the
  /// spellings of all its tokens. There is an annotation for each token, or none.
  void add(const Sentences& sentences, const std::vector<bool>& is_taken,
           std::span<const Annotation> annotations, std::vector<SpellingId>& tokens);
  /// Settles the words' spellings and frequencies, after the last batch.
  void finish();
  void make_content_word(text::WordId id) {
    headwords_[id].is_function_word = false;
    headwords_[id].is_filler = false;
  }
  /// Its id follows those of the words.
  text::WordId add_phrase(std::span<const SpellingId> tokens, std::uint8_t touches,
                          std::size_t frequency);

  const Spelling& spelling(SpellingId id) const { return spellings_[id]; }
  text::WordId word_of(SpellingId id) const { return spellings_[id].word; }
  bool is_function_word(SpellingId id) const {
    return word_of(id) != text::no_word && headwords_[word_of(id)].is_function_word;
  }
  /// That of a word.
  std::string_view key_of_word(text::WordId id) const {
    return key(headwords_[id].spelling.front());
  }
  /// Folded. Empty for one that is passed over.
  std::string_view key(SpellingId id) const { return keys_[id]; }
  /// Empty without a tagger.
  std::string_view lemma(SpellingId id) const { return lemmas_[id]; }
  /// The commonest word that seldom ends a phrase, such as "the". There may be none.
  text::WordId article() const { return article_; }
  bool is_tagged() const { return is_tagged_; }
  bool is_known_word(std::string_view form) const {
    return !form.empty() && model_->words[side_].find(model_->text.word_of(form)) != no_word;
  }

  std::size_t size() const { return headwords_.size(); }
  const Headword& operator[](text::WordId id) const { return headwords_[id]; }
  std::string text(text::WordId id) const {
    return text(headwords_[id].spelling, headwords_[id].touches);
  }
  std::string text(std::span<const SpellingId> tokens, std::uint8_t touches) const;
  /// Empty if a token has none.
  std::string parts_of_speech(std::span<const SpellingId> tokens) const;
  /// What the inflections of these words share: a tagger's lemmas, or else their stems, folded.
  /// Empty if there is neither.
  std::string bases(std::span<const SpellingId> tokens) const;

 private:
  SpellingId add_spelling(std::string_view form, std::string_view word,
                          const Annotation& annotation);
  Headword describe(std::string_view word, std::string_view tag) const;

  const Model* model_;
  Side side_;
  static constexpr std::size_t bytes_per_spelling = 220;
  std::size_t room_;
  text::Stemmer stemmer_;
  text::WordId article_ = text::no_word;
  bool is_english_ = false;
  bool is_turkic_ = false;
  bool is_tagged_ = false;
  // Keys are the text, then a tab and the part of speech.
  text::Vocabulary spelling_keys_;
  text::Vocabulary word_keys_;
  std::vector<Spelling> spellings_;
  text::StringList keys_;
  text::StringList lemmas_;
  std::vector<Headword> headwords_;
};

}  // namespace interlin::aligner
