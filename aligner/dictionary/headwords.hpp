#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "aligner/engine/corpus/pair_batch.hpp"
#include "aligner/engine/model/word_list.hpp"
#include "aligner/formats/record_batch.hpp"
#include "interlin/text/vocabulary.hpp"

namespace interlin::aligner {

/// A token as it was written, with its part of speech if it has one, numbered over a whole bitext.
using SpellingId = text::WordId;

/// One language's words and terms, as a dictionary lists them.
class Headwords {
 public:
  struct Headword {
    /// The spelling that is commonest away from the start of a sentence.
    std::vector<SpellingId> spelling;
    std::size_t frequency = 0;
  };

  /// Past `most_spellings` that `known` lacks, it passes over more of them, as it does over
  /// punctuation. `known` must outlive it.
  Headwords(const WordList& known, std::size_t most_spellings)
      : known_(&known), room_(most_spellings) {}
  bool is_full() const { return room_ == 0; }

  /// In Turkish and Azerbaijani, I is the capital of ı, and İ that of i. Call this first.
  void fold_as_turkic() { is_turkic_ = true; }

  /// Counts one side of a batch, and replaces `tokens` with a spelling for each of its tokens.
  void add(const Sentences& sentences, const RecordBatch& records, Side side,
           std::vector<SpellingId>& tokens);
  /// Settles the words' spellings and frequencies, after the last batch.
  void finish();
  /// Adds a term, whose id follows those of the words.
  text::WordId add_term(Headword term);

  /// `no_word` for punctuation, a bare number or a piece of code.
  text::WordId word_of(SpellingId spelling) const { return spellings_[spelling].word; }

  std::size_t size() const { return headwords_.size(); }
  const Headword& operator[](text::WordId id) const { return headwords_[id]; }
  std::string text(text::WordId id) const;
  std::string parts_of_speech(text::WordId id) const;

 private:
  struct Spelling {
    text::WordId word = text::no_word;
    bool ends_sentence = false;
    std::size_t inner_count = 0;
    std::size_t count = 0;
  };

  SpellingId add_spelling(std::string_view form, std::string_view word, std::string_view tag);

  const WordList* known_;
  std::size_t room_;
  bool is_turkic_ = false;
  // Keys are the text, then a tab and the part of speech.
  text::Vocabulary spelling_keys_;
  text::Vocabulary word_keys_;
  std::vector<Spelling> spellings_;
  std::vector<Headword> headwords_;
};

}  // namespace interlin::aligner
