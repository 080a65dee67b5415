#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace interlin::segment {

/// Running text and lists of tokens are cut into sentences of at most this many tokens.
inline constexpr std::size_t most_sentence_tokens = 1000;

struct Word {
  std::string form;
  /// In a sentence to learn from: any name that words which behave alike share. May be empty.
  std::string category = {};
  /// Where the word stands in the text it was cut from, in characters, `end` excluded.
  std::size_t start = 0;
  std::size_t end = 0;
  bool space_after = true;
};

/// Several words written as one token, as "du" stands for "de le".
struct Multiword {
  std::string form;
  std::size_t first = 0;
  std::size_t count = 0;
};

struct Sentence {
  std::vector<Word> words;
  /// In the order of their words.
  std::vector<Multiword> multiwords = {};
  /// The sentence as it was written.
  std::string text = {};
  bool starts_paragraph = false;
};

/// Calls `visit(form, first_word, word_count)` for each token: a multiword, or a word outside one.
/// The sentence may be of any type that has such `words` and `multiwords`.
template <class AnySentence, class Visit>
void for_each_token(const AnySentence& sentence, Visit visit) {
  auto multiword = sentence.multiwords.begin();
  for (std::size_t index = 0; index < sentence.words.size();) {
    const bool is_multiword = multiword != sentence.multiwords.end() && multiword->first == index;
    const std::size_t count = is_multiword ? multiword->count : 1;
    visit(is_multiword ? (multiword++)->form : sentence.words[index].form, index, count);
    index += count;
  }
}

}  // namespace interlin::segment
