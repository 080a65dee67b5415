#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace interlin::tagger {

/// Running text and lists of tokens are cut into sentences of at most this many tokens.
inline constexpr std::size_t most_sentence_tokens = 1000;

/// The CoNLL-U column that a model's tags belong in. The numbers are written to model files.
enum class Tagset : std::uint32_t { upos = 0, xpos = 1 };

struct Word {
  std::string form;
  /// Empty for a word without one.
  std::string tag = {};
  /// Where the word stands in the text it was cut from, in characters, `end` excluded.
  std::size_t start = 0;
  std::size_t end = 0;
  /// How sure the tagger is of `tag`.
  float probability = 0;
  bool space_after = true;
};

/// Several words written as one token, as "du" stands for "de le".
struct Multiword {
  std::string form;
  std::size_t first = 0;
  std::size_t count = 0;
};

/// The lines that a sentence was read from, with a hole where each word's tag goes.
struct Layout {
  std::string lines;
  std::vector<std::size_t> holes;
};

struct Sentence {
  std::vector<Word> words;
  /// In the order of their words.
  std::vector<Multiword> multiwords = {};
  /// The sentence as it was written; empty where only its tokens are known.
  std::string text = {};
  bool starts_paragraph = false;
  /// Empty unless the reader was asked for it.
  Layout layout = {};
};

/// Calls `visit(form, first_word, word_count)` for each token: a multiword, or a word outside one.
template <class Visit>
void for_each_token(const Sentence& sentence, Visit visit) {
  auto multiword = sentence.multiwords.begin();
  for (std::size_t index = 0; index < sentence.words.size();) {
    const bool is_multiword = multiword != sentence.multiwords.end() && multiword->first == index;
    const std::size_t count = is_multiword ? multiword->count : 1;
    visit(is_multiword ? (multiword++)->form : sentence.words[index].form, index, count);
    index += count;
  }
}

}  // namespace interlin::tagger
