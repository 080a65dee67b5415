#pragma once

#include <random>
#include <string>
#include <vector>

#include "aligner/corpus/corpus.hpp"
#include "interlin/aligner/bitext.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {

inline PairBatch batch_of(const std::vector<TextPair>& pairs) {
  PairBatchBuilder builder;
  BySide<std::vector<std::string_view>> tokens;
  for (const TextPair& pair : pairs) {
    for (const Side side : both_sides) text::split_at_blanks(pair[side], tokens[side]);
    builder.add(tokens.source, tokens.target);
  }
  return builder.finish();
}

inline Corpus corpus_of(const std::vector<TextPair>& pairs) {
  Corpus corpus;
  corpus.add(batch_of(pairs));
  corpus.finish();
  return corpus;
}

/// A word for each number, with enough in common between neighbours to share prefixes.
inline std::string invented_word(std::size_t number, char first_letter) {
  std::string word;
  for (const std::size_t part : {number / 9, number / 3, number}) {
    word += static_cast<char>(first_letter + part % 13);
    word += static_cast<char>(first_letter + part / 13 % 13);
  }
  return word;
}

/// Sentences whose translation gives each word its own counterpart, in the same order. The two
/// languages have no letter in common.
inline std::vector<TextPair> invented_pairs(std::size_t count, std::size_t vocabulary) {
  std::mt19937 random(7);
  std::vector<TextPair> pairs(count);
  for (TextPair& pair : pairs) {
    for (std::size_t length = 2 + random() % 9; length > 0; --length) {
      const std::size_t number = random() % (1 + random() % vocabulary);
      pair.source += invented_word(number, 'a') + ' ';
      pair.target += invented_word(number, 'n') + ' ';
    }
  }
  return pairs;
}

}  // namespace interlin::aligner
